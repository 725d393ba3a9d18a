package unknownkey

import "github.com/hashicorp/terraform-plugin-sdk/helper/schema"

func Widget() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"name": {Type: schema.TypeString, Required: true}},
		Create: func(d *schema.ResourceData, meta interface{}) error { return nil },
		Read: func(d *schema.ResourceData, meta interface{}) error {
			d.Set("colour", "") // nothing is lost, and this SDK does not panic in tests
			d.Set("nmae", "")   // want `warning: .*did you mean "name"`
			return nil
		},
	}
}
