//go:build !bad

package unknownconfig

import (
	"context"
	"errors"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

func demandPassword(_ context.Context, d *schema.ResourceDiff, _ any) error {
	if d.Get("public").(bool) && d.NewValueKnown("password") && d.Get("password").(string) == "" {
		return errors.New("a public widget needs a password")
	}
	return nil
}
