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

func Listing() *schema.Resource {
	read := func(d *schema.ResourceData, meta any) error {
		all, err := helpers.Client(meta).List()
		if err != nil {
			return err
		}
		for _, w := range all {
			if w.ID == d.Id() {
				return nil
			}
		}
		d.SetId("") // want `audit: .*when a listing lacks the object`
		return nil
	}
	return &schema.Resource{Read: read, Create: func(d *schema.ResourceData, meta any) error {
		w, err := helpers.Client(meta).Create(api.Widget{})
		if err != nil {
			return err
		}
		d.SetId(w.ID)
		return read(d, meta)
	}}
}
