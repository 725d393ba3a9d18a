// Package unknownkey proves the rule unknownkey for the Plugin Framework.
package unknownkey

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"

	"github.com/tfprovidervet/tfprovidervet/proof/fwbase"
)

// New returns framework_unknownkey.
func New() resource.Resource { return &widget{} }

type widget struct{ fwbase.Plain }

func (*widget) Metadata(_ context.Context, _ resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = "framework_unknownkey"
}
