package configoverwrite

import (
	"net/http"
	"time"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
)

func Lease() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{
			"ends":   {Type: schema.TypeString, Required: true},
			"starts": {Type: schema.TypeString, Required: true, Description: "A day, as YYYY-MM-DD."},
		},
		Create: func(d *schema.ResourceData, meta any) error {
			ends, _ := time.Parse(time.RFC3339, d.Get("ends").(string))
			starts, _ := time.Parse(time.DateOnly, d.Get("starts").(string))
			return meta.(*api.Client).Post([]time.Time{starts, ends}, nil)
		},
		Read: func(d *schema.ResourceData, meta any) error {
			var lease struct{ Starts, Ends time.Time }
			if err := meta.(*api.Client).Post(http.MethodGet, &lease); err != nil {
				return err
			}
			d.Set("starts", lease.Starts.Format(time.DateOnly))
			return d.Set("ends", lease.Ends.Format(time.RFC3339)) // want `warning: .*"ends" .* a time which is parsed and printed anew`
		},
	}
}
