//go:build !bad

package lostdiag

import (
	"context"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
)

func remove(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
	if err := meta.(*api.Client).Delete(ctx, d.Id()); err != nil {
		return diag.FromErr(err)
	}
	return nil
}
