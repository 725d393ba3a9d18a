package audit

import (
	"strings"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

func Widget() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"name": helpers.Required(schema.TypeString), "slug": helpers.Computed(schema.TypeString), "origin": helpers.Optional(schema.TypeString)},
		Delete: schema.Noop,
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
			d.Set("name", w.Name) // want `audit: .*"name" is overwritten`
			d.Set("slug", w.Slug)
			d.Set("origin", strings.TrimPrefix(d.Get("name").(string), "x")) // want `audit: .*derived from "name"`
		}),
	}
}
