package lostdiag

import (
	"context"
	"strconv"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/helpers"
)

func unused(err error) {
	diag.FromErr(err) // want `error: unused: this diagnostic is built and dropped`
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

func numbers(owner, part string) (int, int64) {
	first, err := strconv.Atoi(owner)
	if err != nil {
		diag.FromErr(err) // want `warning: numbers: this diagnostic is built and dropped`
	}
	second, err := strconv.ParseInt(part, 10, 64)
	if err != nil {
		diag.Errorf("%q is no number", part)
	}
	return first, second
}
