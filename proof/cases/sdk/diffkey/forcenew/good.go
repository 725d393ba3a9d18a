//go:build !bad

package forcenew

import (
	"context"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

func replaceIfLarge(_ context.Context, d *schema.ResourceDiff, _ any) error {
	if d.Get("size").(int) > 100 && d.HasChange("size") {
		return d.ForceNew("size")
	}
	return nil
}
