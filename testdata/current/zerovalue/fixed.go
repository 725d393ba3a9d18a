package zerovalue

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

func Fixed() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"public": {Type: schema.TypeBool, Optional: true, Description: "It cannot be changed later."}},
		Update: func(d *schema.ResourceData, meta any) error {
			patch := api.NewPatch()
			if public, ok := d.GetOk("public"); ok { // audit
				patch.SetPublic(public.(bool))
			}
			return helpers.Client(meta).Apply(d.Id(), patch)
		},
	}
}
