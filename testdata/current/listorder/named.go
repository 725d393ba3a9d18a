package listorder

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

// A shortcut refers to a user, but is no grant.
func Shortcuts() *schema.Resource {
	text := helpers.Required(schema.TypeString)
	return &schema.Resource{
		Delete: schema.Noop,
		Schema: map[string]*schema.Schema{"shortcut": helpers.Block(map[string]*schema.Schema{"name": text, "user_id": text})},
		Read:   helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) { d.Set("shortcut", grants(w)) }),
	}
}
