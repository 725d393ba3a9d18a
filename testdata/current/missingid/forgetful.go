package missingid

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

// Forgetful is created anew in every apply, so its Update never runs.
func Forgetful() *schema.Resource {
	return &schema.Resource{
		Schema: attributes,
		Read:   func(d *schema.ResourceData, _ any) error { d.SetId(""); return nil },
		Update: func(d *schema.ResourceData, _ any) error { d.SetId(""); return nil },
	}
}
