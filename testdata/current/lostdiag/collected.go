package lostdiag

import (
	"context"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

// Its errors reach Terraform through the context.
func Collected() *schema.Resource {
	return &schema.Resource{Schema: map[string]*schema.Schema{}, CreateContext: helpers.Collecting(func(ctx context.Context, d *schema.ResourceData, meta any) {
		w, err := helpers.Client(meta).Create(api.Widget{})
		if err != nil {
			helpers.Collect(ctx, diag.FromErr(err))
			return
		}
		d.SetId(w.ID)
	})}
}
