// Package listchild proves the rule stalecomputed for the Plugin Framework.
package listchild

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
	"github.com/tfprovidervet/tfprovidervet/proof/fwbase"
)

// New returns framework_stalecomputed_listchild.
func New() resource.Resource { return &widget{} }

type base = fwbase.Resource[model, *model]

type widget struct{ base }

func (*widget) Metadata(_ context.Context, _ resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = "framework_stalecomputed_listchild"
}

type model struct {
	fwbase.Model
	Ports []port `tfsdk:"ports"`
}

type port struct {
	Number types.Int64  `tfsdk:"number"`
	URL    types.String `tfsdk:"url"`
}

func (*widget) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema = fwbase.Schema(map[string]schema.Attribute{
		"ports": schema.ListNestedAttribute{Required: true, NestedObject: schema.NestedAttributeObject{Attributes: portAttributes}},
	})
}

func (m *model) Expand(request *api.Widget) {
	for _, p := range m.Ports {
		request.Ports = append(request.Ports, api.Port{Number: p.Number.ValueInt64()})
	}
}

func (m *model) Flatten(response *api.Widget) {
	m.Ports = []port{}
	for _, p := range response.Ports {
		m.Ports = append(m.Ports, port{Number: types.Int64Value(p.Number), URL: types.StringValue(p.URL)})
	}
}
