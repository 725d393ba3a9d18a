//go:build bad

package planmodifier

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/planmodifier"

	"github.com/tfprovidervet/tfprovidervet/proof/fwbase"
)

func (*widget) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema = fwbase.Schema(map[string]schema.Attribute{
		"zone": schema.StringAttribute{Optional: true, PlanModifiers: []planmodifier.String{northByDefault{}}},
	})
}
