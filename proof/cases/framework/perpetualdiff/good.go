//go:build !bad

package perpetualdiff

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/fwbase"
)

func (*widget) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema = fwbase.Schema(map[string]schema.Attribute{
		"ports": schema.ListNestedAttribute{Required: true, NestedObject: portObject},
	})
}
