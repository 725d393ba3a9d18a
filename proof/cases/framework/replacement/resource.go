// Package replacement proves the rule replacement for the Plugin Framework.
package replacement

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
	"github.com/tfprovidervet/tfprovidervet/proof/fwbase"
)

// New returns framework_replacement.
func New() resource.Resource { return &widget{} }

type base = fwbase.Resource[model, *model]

type widget struct{ base }

func (*widget) Metadata(_ context.Context, _ resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = "framework_replacement"
}

type model struct {
	fwbase.Model
	Zone types.String `tfsdk:"zone"`
}

func (*widget) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema = fwbase.Schema(map[string]schema.Attribute{
		"zone": schema.StringAttribute{Optional: true, Computed: true, PlanModifiers: modifiers}, // reported here
	})
}

func (m *model) Expand(request *api.Widget) { request.Zone = m.Zone.ValueString() }

func (m *model) Flatten(response *api.Widget) { m.Zone = types.StringValue(response.Zone) }
