package sdkversion

import (
	"context"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/customdiff"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

func Template() *schema.Resource {
	return &schema.Resource{
		Delete: schema.Noop,
		Schema: map[string]*schema.Schema{
			"name":           {Type: schema.TypeString, Required: true, ForceNew: true},
			"latest_version": {Type: schema.TypeInt, Computed: true},
		},
		CustomizeDiff: customdiff.ComputedIf("latest_version", func(ctx context.Context, d *schema.ResourceDiff, meta any) bool {
			for _, key := range d.GetChangedKeysPrefix("") { // want `error: .*with the Plugin SDK v2.9.0, GetChangedKeysPrefix\(""\) finds no keys.*upgrade to v2.10.1`
				if key != "name" {
					return true
				}
			}
			return d.GetRawConfig().GetAttr("name").IsNull() // not null under Terraform, even in a replacement
		}),
	}
}

// The version is the same, and this code never meets its faults.
func Untouched() *schema.Resource {
	return &schema.Resource{
		Delete: schema.Noop,
		Schema: map[string]*schema.Schema{"name": {Type: schema.TypeString, Required: true}, "slug": {Type: schema.TypeString, Computed: true}},
		CustomizeDiff: customdiff.ComputedIf("slug", func(ctx context.Context, d *schema.ResourceDiff, meta any) bool {
			return len(d.GetChangedKeysPrefix("name")) > 0
		}),
	}
}

func Provider() *schema.Provider {
	return &schema.Provider{
		Schema: map[string]*schema.Schema{"token": {Type: schema.TypeString, Optional: true}},
		ConfigureFunc: func(d *schema.ResourceData) (any, error) {
			return d.GetRawConfig().GetAttr("token"), nil // want `error: .*null while the provider is configured`
		},
	}
}
