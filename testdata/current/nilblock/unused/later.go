package unused

import (
	"log"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

// Later holds constructors for code that is out of sight.
var Later = []func() *schema.Resource{postponed}

func postponed() *schema.Resource {
	return withBlock("pauses", func(d *schema.ResourceData, _ any) error {
		log.Print(d.Get("pauses").([]any)[0].(map[string]any)) // want `warning: .*"pauses" is nil`
		return nil
	})
}
