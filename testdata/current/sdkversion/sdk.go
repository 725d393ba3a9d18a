package sdkversion

import (
	"context"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/customdiff"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/helpers"
)

func Template() *schema.Resource {
	return &schema.Resource{
		Delete: schema.Noop,
		Schema: map[string]*schema.Schema{"name_prefix": helpers.Required(schema.TypeString), "name": helpers.Computed(schema.TypeString), "latest_version": helpers.Computed(schema.TypeInt)},
		CustomizeDiff: customdiff.All(
			customdiff.ComputedIf("latest_version", func(ctx context.Context, d *schema.ResourceDiff, meta any) bool {
				for _, key := range d.GetChangedKeysPrefix("") {
					if key != "name_prefix" {
						return true
					}
				}
				return false
			}),
			customdiff.ComputedIf("name", func(ctx context.Context, d *schema.ResourceDiff, meta any) bool {
				return len(d.GetChangedKeysPrefix("name_prefix")) > 0 ||
					len(d.GetChangedKeysPrefix("name_")) > 0 // want `error: .*v2.41.1, GetChangedKeysPrefix\("name_"\) finds no keys`
			}),
		),
	}
}
