// Package filled proves the rule absentblock for the Plugin Framework.
package filled

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/tfprovidervet/tfprovidervet/proof/fwbase"
)

// New returns framework_absentblock_filled.
func New() resource.Resource { return &widget{} }

type base = fwbase.Resource[model, *model]

type widget struct{ base }

func (*widget) Metadata(_ context.Context, _ resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = "framework_absentblock_filled"
}

type model struct {
	fwbase.Model
	Backup *backup `tfsdk:"backup"`
}

type backup struct {
	Zone types.String `tfsdk:"zone"`
}

func (*widget) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema = fwbase.Schema(nil)
	resp.Schema.Blocks = map[string]schema.Block{
		"backup": schema.SingleNestedBlock{Attributes: map[string]schema.Attribute{"zone": schema.StringAttribute{Computed: true}}},
	}
}
