package zerovalue

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

// One call makes and replaces the whole object, which resets what is left out.
func Upserted() *schema.Resource {
	put := func(d *schema.ResourceData, meta any) error {
		var w api.Widget
		if v, ok := d.GetOk("public"); ok { // audit
			public := v.(bool)
			w.Public = &public
		}
		_, err := helpers.Client(meta).Update(w)
		return err
	}
	return &schema.Resource{Create: put, Update: put, Schema: map[string]*schema.Schema{"public": helpers.Optional(schema.TypeBool)}}
}
