// Package planmodifier proves the rule planmodifier for the Plugin Framework.
package planmodifier

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/planmodifier"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/tfprovidervet/tfprovidervet/proof/fwbase"
)

// New returns framework_planmodifier.
func New() resource.Resource { return &widget{} }

type base = fwbase.Resource[model, *model]

type widget struct{ base }

func (*widget) Metadata(_ context.Context, _ resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = "framework_planmodifier"
}

type model struct {
	fwbase.Model
	Zone types.String `tfsdk:"zone"`
}

type northByDefault struct{}

func (northByDefault) Description(context.Context) string { return "north by default" }

func (v northByDefault) MarkdownDescription(ctx context.Context) string { return v.Description(ctx) }

func (northByDefault) PlanModifyString(_ context.Context, req planmodifier.StringRequest, resp *planmodifier.StringResponse) {
	if req.ConfigValue.IsNull() {
		resp.PlanValue = types.StringValue("north") // reported here
	}
}
