package configoverwrite

import (
	"net/http"
	"os"
	"time"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

const inUTC, withOffset = "2006-01-02T15:04:05Z", "02 Jan 2006 15:04 -0700"

// Only a layout that takes an offset lets one moment be written in two ways.
func Voyage() *schema.Resource {
	text := helpers.Required(schema.TypeString)
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"boards": text, "sails": text, "docks": text, "returns": text},
		Create: func(d *schema.ResourceData, meta any) error {
			moment := func(layout, key string) time.Time {
				parsed, _ := time.Parse(layout, d.Get(key).(string))
				return parsed
			}
			return meta.(*api.Client).Post([]time.Time{
				moment(inUTC, "boards"), moment(time.DateTime, "sails"), moment(os.Getenv("LAYOUT"), "docks"), moment(withOffset, "returns"),
			}, nil)
		},
		Read: func(d *schema.ResourceData, meta any) error {
			var voyage struct{ Boards, Sails, Docks, Returns time.Time }
			if err := meta.(*api.Client).Post(http.MethodGet, &voyage); err != nil {
				return err
			}
			d.Set("boards", voyage.Boards.Format(inUTC))
			d.Set("sails", voyage.Sails.Format(time.DateTime))
			d.Set("docks", voyage.Docks.Format(os.Getenv("LAYOUT")))
			return d.Set("returns", voyage.Returns.Format(withOffset)) // want `warning: .*"returns" .* printed anew, in the server's zone and precision, so the diff never goes away; `
		},
	}
}
