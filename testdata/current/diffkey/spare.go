package diffkey

import (
	"context"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/helpers"
)

func Spare() *schema.Resource {
	return &schema.Resource{
		Delete: schema.Noop,
		Schema: map[string]*schema.Schema{"shelf": helpers.Required(schema.TypeString), "aisle": helpers.Required(schema.TypeString)},
		CustomizeDiff: func(ctx context.Context, d *schema.ResourceDiff, meta any) error {
			if d.HasChange("shelf") {
				d.ForceNew("barcode")
				d.ForceNew("shelf")
			}
			if d.HasChange("aisle") {
				d.ForceNew("corridor") // want `warning: .*ForceNew\("corridor"\) does nothing`
			}
			return nil
		},
	}
}
