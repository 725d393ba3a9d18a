package nilblock

import (
	"log"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/helpers"
)

func NeverChecks() *schema.Resource {
	attributes := map[string]*schema.Schema{}
	for _, season := range []string{"spring", "summer", "autumn", "winter"} {
		attributes[season] = settings(map[string]*schema.Schema{"hour": helpers.Optional(schema.TypeString)})
	}
	return &schema.Resource{Schema: attributes, Create: func(d *schema.ResourceData, meta any) error {
		log.Print(d.Get("spring").([]any)[0].(map[string]any)) // want `warning: .*"spring" is nil.*likewise "summer", "autumn", "winter"`
		log.Print(d.Get("summer").([]any)[0].(map[string]any))
		log.Print(d.Get("autumn").([]any)[0].(map[string]any))
		log.Print(d.Get("winter").([]any)[0].(map[string]any))
		return nil
	}}
}
