package diffkey

import (
	"context"
	"strings"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/helpers"
)

func AlsoSuppressed() *schema.Resource {
	same := func(_, old, new string, _ *schema.ResourceData) bool { return strings.EqualFold(old, new) }
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"motto": {Type: schema.TypeString, Required: true, DiffSuppressFunc: same}, "title": helpers.Required(schema.TypeString)},
		Create: schema.Noop,
		CustomizeDiff: func(_ context.Context, d *schema.ResourceDiff, _ any) error {
			d.SetNew("motto", "hello") // audit
			d.SetNew("title", "hello") // want `warning: .*a Required attribute cannot be, so use a DiffSuppressFunc`
			return nil
		},
	}
}
