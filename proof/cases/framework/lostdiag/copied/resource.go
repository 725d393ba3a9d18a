// Package copied proves the rule lostdiag for diagnostics that are passed by value.
package copied

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"

	"github.com/tfprovidervet/tfprovidervet/proof/fwbase"
)

// New returns framework_lostdiag_copied.
func New() resource.Resource { return &widget{} }

type widget struct{ fwbase.Plain }

func (*widget) Metadata(_ context.Context, _ resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = "framework_lostdiag_copied"
}
