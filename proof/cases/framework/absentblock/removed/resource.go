// Package removed proves the rule absentblock for the Plugin Framework.
package removed

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/tfprovidervet/tfprovidervet/proof/fwbase"
)

// New returns framework_absentblock_removed.
func New() resource.Resource { return &widget{} }

type base = fwbase.Resource[model, *model]

type widget struct{ base }

func (*widget) Metadata(_ context.Context, _ resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = "framework_absentblock_removed"
}

type model struct {
	fwbase.Model
	Backup types.Object `tfsdk:"backup"`
}

func (*widget) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema = fwbase.Schema(nil)
	resp.Schema.Blocks = map[string]schema.Block{
		"backup": schema.SingleNestedBlock{ // reported here
			Attributes:    map[string]schema.Attribute{"schedule": schema.StringAttribute{Optional: true}},
			PlanModifiers: modifiers,
		},
	}
}
