// Package stalecomputed proves the rule stalecomputed for the Plugin Framework.
package stalecomputed

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
	"github.com/tfprovidervet/tfprovidervet/proof/fwbase"
)

// New returns framework_stalecomputed.
func New() resource.Resource { return &widget{} }

type base = fwbase.Resource[model, *model]

type widget struct{ base }

func (*widget) Metadata(_ context.Context, _ resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = "framework_stalecomputed"
}

type model struct {
	fwbase.Model
	Revision types.Int64 `tfsdk:"revision"`
}

func (m *model) Flatten(response *api.Widget) { m.Revision = types.Int64Value(response.Revision) }
