//go:build !bad

package stalecomputed

import (
	"context"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/customdiff"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

func resourceWidget() *schema.Resource {
	r := base.Resource()
	r.CustomizeDiff = customdiff.ComputedIf("revision", func(_ context.Context, d *schema.ResourceDiff, _ any) bool {
		return d.HasChange("name")
	})
	return r
}
