package audit

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

func SkippedWhenEmpty() *schema.Resource {
	reported := func() *schema.Schema {
		return &schema.Schema{Type: schema.TypeList, Computed: true, Elem: &schema.Schema{Type: schema.TypeString}}
	}
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"tags": reported(), "member_ids": reported()},
		Create: func(*schema.ResourceData, any) error { return nil },
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
			if len(w.Tags) > 0 {
				d.Set("tags", w.Tags) // want `audit: .*"tags" is set only if the response has elements`
			}
			if len(w.MemberIDs) > 0 {
				d.Set("member_ids", w.MemberIDs)
			} else {
				d.Set("member_ids", nil)
			}
		}),
	}
}
