package lostdiag

import (
	"context"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/helpers"
)

func unused(err error) {
	diag.FromErr(err) // want `warning: .*built and dropped`
}

func Widget() *schema.Resource {
	return &schema.Resource{
		CreateContext: func(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
			var diags diag.Diagnostics
			if err := helpers.Client(meta).Attach("", ""); err != nil {
				diags = append(diags, diag.FromErr(err)...) // want `error: .*never reaches Terraform`
			}
			return nil
		},
		DeleteContext: func(ctx context.Context, d *schema.ResourceData, meta any) (diags diag.Diagnostics) {
			for _, id := range []string{"a", "b"} {
				if err := helpers.Client(meta).Delete(id); err != nil {
					diags = append(diags, diag.Errorf("deleting: %v", err)...)
				}
			}
			return diags
		},
	}
}
