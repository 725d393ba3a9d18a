package configoverwrite

import (
	"strings"
	"time"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

// The name goes out as it is, and in lower case only as a slug. The start can be written in one way.
func Alongside() *schema.Resource {
	start := helpers.Required(schema.TypeString)
	start.Description = "As YYYY-MM-DDTHH:MM:SSZ."
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"name": helpers.Required(schema.TypeString), "start": start},
		Create: func(d *schema.ResourceData, meta any) error {
			name := d.Get("name").(string)
			when, _ := time.Parse(time.RFC3339, d.Get("start").(string))
			_, err := helpers.Client(meta).Create(api.Widget{Name: name, Slug: strings.ToLower(name), Size: int(when.Unix())})
			return err
		},
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
			d.Set("name", w.Name)                                            // audit
			d.Set("start", time.Unix(int64(w.Size), 0).Format(time.RFC3339)) // audit
		}),
	}
}
