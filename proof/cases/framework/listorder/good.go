//go:build !bad

package listorder

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/tfprovidervet/tfprovidervet/proof/fwbase"
)

func (*widget) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema = fwbase.Schema(map[string]schema.Attribute{
		"tags": schema.SetAttribute{Required: true, ElementType: types.StringType},
	})
}
