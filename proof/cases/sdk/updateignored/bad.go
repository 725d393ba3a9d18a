//go:build bad

package updateignored

import (
	"context"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
)

func update(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
	request := api.Widget{ID: d.Id(), Name: d.Get("name").(string)}
	_, err := meta.(*api.Client).Update(ctx, request)
	return diag.FromErr(err)
}
