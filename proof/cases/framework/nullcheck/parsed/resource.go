// Package parsed proves the rule nullcheck for the Plugin Framework.
package parsed

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/tfprovidervet/tfprovidervet/proof/fwbase"
)

// New returns framework_nullcheck_parsed.
func New() resource.Resource { return &widget{} }

type base = fwbase.Resource[model, *model]

type widget struct{ base }

func (*widget) Metadata(_ context.Context, _ resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = "framework_nullcheck_parsed"
}

type model struct {
	fwbase.Model
	Timeout types.String `tfsdk:"timeout"`
}

func (*widget) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema = fwbase.Schema(map[string]schema.Attribute{
		"timeout": schema.StringAttribute{Optional: true, Validators: []validator.String{duration{}}},
	})
}

type duration struct{}

func (duration) Description(context.Context) string { return "a duration" }

func (v duration) MarkdownDescription(ctx context.Context) string { return v.Description(ctx) }
