// Package plaintype proves the rule modelmismatch for the Plugin Framework.
package plaintype

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/fwbase"
)

// New returns framework_modelmismatch_plaintype.
func New() resource.Resource { return &widget{} }

type base = fwbase.Resource[model, *model]

type widget struct{ base }

func (*widget) Metadata(_ context.Context, _ resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = "framework_modelmismatch_plaintype"
}

func (*widget) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema = fwbase.Schema(map[string]schema.Attribute{"zone": schema.StringAttribute{Computed: true}})
}
