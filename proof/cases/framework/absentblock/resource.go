// Package absentblock proves the rule absentblock for the Plugin Framework.
package absentblock

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
	"github.com/tfprovidervet/tfprovidervet/proof/fwbase"
)

// New returns framework_absentblock.
func New() resource.Resource { return &widget{} }

type base = fwbase.Resource[model, *model]

type widget struct{ base }

func (*widget) Metadata(_ context.Context, _ resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = "framework_absentblock"
}

type model struct {
	fwbase.Model
	Backup *struct {
		Schedule types.String `tfsdk:"schedule"`
	} `tfsdk:"backup"`
}

func (*widget) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema = fwbase.Schema(nil)
	resp.Schema.Blocks = map[string]schema.Block{
		"backup": schema.SingleNestedBlock{Attributes: map[string]schema.Attribute{"schedule": schedule}}, // reported here
	}
}

func (m *model) Expand(request *api.Widget) {
	if m.Backup != nil {
		request.Backup = &api.Backup{Schedule: m.Backup.Schedule.ValueString()}
	}
}
