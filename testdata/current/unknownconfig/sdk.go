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
