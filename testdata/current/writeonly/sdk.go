package writeonly

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/helpers"
)

func Widget() *schema.Resource {
	secret := &schema.Schema{Type: schema.TypeString, Required: true, WriteOnly: true}
	return &schema.Resource{Schema: map[string]*schema.Schema{"password": secret, "token": secret}, Create: func(d *schema.ResourceData, meta any) error {
		return helpers.Client(meta).Attach(
			d.Get("password").(string), // want `error: .*"password" is always empty in the plan, where Create reads it; take it from GetRawConfig`
			d.GetRawConfig().GetAttr("token").AsString(),
		)
	}}
}
