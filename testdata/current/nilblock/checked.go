package nilblock

import (
	"errors"
	"log"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

func noneEmpty(blocks []any) error {
	for _, block := range blocks {
		if block == nil {
			return errors.New("an empty block")
		}
	}
	return nil
}

func CheckedInALoop() *schema.Resource {
	fields := map[string]*schema.Schema{"hour": {Type: schema.TypeString, Optional: true}}
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"opens": settings(fields), "closes": settings(fields)},
		Create: func(d *schema.ResourceData, meta any) error {
			opens := d.Get("opens").([]any)
			if err := noneEmpty(opens); err != nil {
				return err
			}
			for _, block := range opens {
				log.Print(block.(map[string]any))
			}
			for _, block := range d.Get("closes").([]any) {
				log.Print(block.(map[string]any)) // want `warning: .*"closes" is nil`
			}
			return nil
		},
	}
}
