package diffkey

import (
	"context"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/helpers"
)

// The SDK keeps the id out of an update's plan anyway.
func KeepsID() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"zone_id": helpers.Required(schema.TypeString)},
		CustomizeDiff: func(_ context.Context, d *schema.ResourceDiff, _ any) error {
			d.Clear("id")                 // audit
			return d.SetNewComputed("id") // want `error: .*no such key; declare it as Computed, or remove the call`
		},
	}
}
