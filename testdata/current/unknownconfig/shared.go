package unknownconfig

import (
	"context"
	"errors"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/helpers"
)

// A configuration with an unknown in it is not null.
func RawGuard() *schema.Resource {
	return &schema.Resource{
		Delete: schema.Noop,
		Schema: map[string]*schema.Schema{"token": helpers.Optional(schema.TypeString)},
		CustomizeDiff: func(_ context.Context, d *schema.ResourceDiff, _ any) error {
			if raw := d.GetRawConfig(); !raw.IsNull() {
				if token := raw.GetAttr("token"); !token.IsNull() && !token.IsKnown() {
					return nil
				}
			}
			if d.Get("token").(string) == "" {
				return errors.New("a token is needed")
			}
			return nil
		},
	}
}

func demand(text string) error {
	if text == "" {
		return errors.New("a value is needed") // want `error: .*"host" is unknown .*likewise "realm"`
	}
	return nil
}

func OneCheck() *schema.Resource {
	return &schema.Resource{
		Delete: schema.Noop,
		Schema: map[string]*schema.Schema{"host": helpers.Optional(schema.TypeString), "realm": helpers.Optional(schema.TypeString)},
		CustomizeDiff: func(_ context.Context, d *schema.ResourceDiff, _ any) error {
			if err := demand(d.Get("host").(string)); err != nil {
				return err
			}
			return demand(d.Get("realm").(string))
		},
	}
}
