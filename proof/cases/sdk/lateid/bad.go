//go:build bad

package lateid

import (
	"context"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
)

func create(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
	client := meta.(*api.Client)
	made, err := client.Create(ctx, api.Widget{Name: d.Get("name").(string)})
	if err != nil {
		return diag.FromErr(err)
	}
	if err := client.Start(ctx, made.ID); err != nil { // reported here
		return diag.Errorf("starting the widget: %v", err)
	}
	d.SetId(made.ID)
	return nil
}
