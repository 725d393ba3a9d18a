package replacement

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

func terms() *schema.Resource {
	return &schema.Resource{Schema: map[string]*schema.Schema{"period": helpers.Required(schema.TypeString)}}
}

// One ForceNew on the child mends both blocks.
func Contract() *schema.Resource {
	return &schema.Resource{
		Delete: schema.Noop,
		Schema: map[string]*schema.Schema{
			"lease":   {Type: schema.TypeList, Required: true, ForceNew: true, Elem: terms()}, // want `error: .*the block "lease" .*likewise "support"`
			"support": {Type: schema.TypeList, Required: true, ForceNew: true, Elem: terms()},
		},
		Create: func(d *schema.ResourceData, meta any) error {
			_, err := helpers.Client(meta).Create(api.Widget{Name: d.Get("lease.0.period").(string), Note: d.Get("support.0.period").(string)})
			return err
		},
	}
}
