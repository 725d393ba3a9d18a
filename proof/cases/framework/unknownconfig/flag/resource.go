// Package flag proves the rule unknownconfig for a flag that is set by a variable.
package flag

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/tfprovidervet/tfprovidervet/proof/fwbase"
)

// New returns framework_unknownconfig_flag.
func New() resource.Resource { return &widget{} }

type base = fwbase.Resource[model, *model]

type widget struct{ base }

func (*widget) Metadata(_ context.Context, _ resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = "framework_unknownconfig_flag"
}

type model struct {
	fwbase.Model
	Public types.Bool   `tfsdk:"public"`
	Note   types.String `tfsdk:"note"`
}

func (*widget) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema = fwbase.Schema(map[string]schema.Attribute{
		"public": schema.BoolAttribute{Optional: true},
		"note":   schema.StringAttribute{Optional: true},
	})
}
