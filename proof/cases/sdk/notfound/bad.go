//go:build bad

package notfound

import (
	"context"
	"errors"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
)

func read(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
	found, err := meta.(*api.Client).Get(ctx, d.Id())
	if errors.Is(err, api.ErrNotFound) {
		return diag.Errorf("the widget %s does not exist", d.Id()) // reported here
	}
	if err != nil {
		return diag.FromErr(err)
	}
	return diag.FromErr(d.Set("name", found.Name))
}
