// Package unknown proves the rule planmodifier for a default that is planned over an unknown.
package unknown

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/planmodifier"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/tfprovidervet/tfprovidervet/proof/fwbase"
)

// New returns framework_planmodifier_unknown.
func New() resource.Resource { return &widget{} }

type base = fwbase.Resource[model, *model]

type widget struct{ base }

func (*widget) Metadata(_ context.Context, _ resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = "framework_planmodifier_unknown"
}

type model struct {
	fwbase.Model
	Zone types.String `tfsdk:"zone"`
}

func (*widget) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema = fwbase.Schema(map[string]schema.Attribute{
		"zone": schema.StringAttribute{Optional: true, Computed: true, PlanModifiers: []planmodifier.String{northByDefault{}}},
	})
}

type northByDefault struct{}

func (northByDefault) Description(context.Context) string { return "north by default" }

func (v northByDefault) MarkdownDescription(ctx context.Context) string { return v.Description(ctx) }
