// Package readmissing proves the rule readmissing for the Plugin Framework.
package readmissing

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
	"github.com/tfprovidervet/tfprovidervet/proof/fwbase"
)

// New returns framework_readmissing.
func New() resource.Resource { return &widget{} }

type base = fwbase.Resource[model, *model]

type widget struct{ base }

func (*widget) Metadata(_ context.Context, _ resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = "framework_readmissing"
}

type model struct {
	fwbase.Model
	Size types.Int64  `tfsdk:"size"`
	Zone types.String `tfsdk:"zone"`
}

func (*widget) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema = fwbase.Schema(map[string]schema.Attribute{
		"size": schema.Int64Attribute{Required: true},
		"zone": schema.StringAttribute{Required: true}, // reported here
	})
}

func (*widget) ImportState(ctx context.Context, req resource.ImportStateRequest, resp *resource.ImportStateResponse) {
	resource.ImportStatePassthroughID(ctx, path.Root("id"), req, resp)
}

func (m *model) Expand(request *api.Widget) {
	request.Size, request.Zone = m.Size.ValueInt64(), m.Zone.ValueString()
}
