package typemismatch

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

func storeDraught(w *api.Widget, d *schema.ResourceData) {
	d.Set("draught", w.Size) // want `error: .*"draught" takes string`
}

// The line loses a computed value here, and only a remote change in the next resource.
func Measured() *schema.Resource {
	return &schema.Resource{Schema: map[string]*schema.Schema{"draught": helpers.Computed(schema.TypeString)}, Delete: schema.Noop, Read: helpers.Refresh(storeDraught)}
}

func Ordered() *schema.Resource {
	return &schema.Resource{Schema: map[string]*schema.Schema{"draught": helpers.Required(schema.TypeString)}, Delete: schema.Noop, Read: helpers.Refresh(storeDraught)}
}
