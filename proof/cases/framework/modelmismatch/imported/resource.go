// Package imported proves the rule modelmismatch for the Plugin Framework.
package imported

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
	"github.com/tfprovidervet/tfprovidervet/proof/fwbase"
)

// New returns framework_modelmismatch_imported.
func New() resource.Resource { return &widget{} }

type base = fwbase.Resource[model, *model]

type widget struct{ base }

func (*widget) Metadata(_ context.Context, _ resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = "framework_modelmismatch_imported"
}

type model struct {
	fwbase.Model
	Revision types.Int64 `tfsdk:"revision"`
}

func (*widget) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema = fwbase.Schema(map[string]schema.Attribute{"revision": schema.Int64Attribute{Computed: true}})
}

func (m *model) Flatten(response *api.Widget) { m.Revision = types.Int64Value(response.Revision) }
