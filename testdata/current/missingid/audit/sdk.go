package audit

import (
	"time"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

func resource(wait bool) *schema.Resource {
	read := helpers.Refresh(func(*api.Widget, *schema.ResourceData) {})
	return &schema.Resource{Read: read, Create: func(d *schema.ResourceData, meta any) error {
		w, err := helpers.Client(meta).Create(api.Widget{})
		if err != nil {
			return err
		}
		if d.SetId(w.ID); wait {
			time.Sleep(time.Second)
		}
		return read(d, meta) // want `audit: audit.Usual: .*clears the id on not-found`
	}}
}

func Usual() *schema.Resource { return resource(false) }
func Waits() *schema.Resource { return resource(true) }
