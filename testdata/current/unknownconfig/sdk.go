package unknownconfig

import (
	"context"
	"errors"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/helpers"
)

func Widget() *schema.Resource {
	return &schema.Resource{
		Delete: schema.Noop,
		Schema: map[string]*schema.Schema{"secure": helpers.Optional(schema.TypeBool), "password": helpers.Optional(schema.TypeString), "key": helpers.Optional(schema.TypeString), "legacy": helpers.Optional(schema.TypeString)},
		CustomizeDiff: func(ctx context.Context, d *schema.ResourceDiff, meta any) error {
			if !d.Get("secure").(bool) {
				return nil
			}
			if _, ok := d.GetOk("legacy"); ok {
				return errors.New("legacy must not be set")
			}
			if d.NewValueKnown("key") && d.Get("key") == "" {
				return errors.New("key must be set")
			}
			if d.Get("password").(string) == "" {
				return errors.New("password must be set") // want `error: .*"password" is unknown in planning .* unless NewValueKnown`
			}
			return nil
		},
	}
}

// Neither of these is ever seen to be empty because it is unknown.
func Collections() *schema.Resource {
	rules := helpers.Block(map[string]*schema.Schema{"ports": helpers.Optional(schema.TypeString)})
	rules.Type = schema.TypeSet
	return &schema.Resource{
		Delete: schema.Noop,
		Schema: map[string]*schema.Schema{"rule": rules, "disks": helpers.ListOf(schema.TypeString)},
		CustomizeDiff: func(ctx context.Context, d *schema.ResourceDiff, meta any) error {
			for _, rule := range d.Get("rule").(*schema.Set).List() {
				if rule.(map[string]any)["ports"] == "" {
					return errors.New("a rule needs ports")
				}
			}
			for _, disk := range d.Get("disks").([]any) {
				if disk == nil || disk.(string) == "" {
					return errors.New("a disk needs a name")
				}
			}
			return nil
		},
	}
}
