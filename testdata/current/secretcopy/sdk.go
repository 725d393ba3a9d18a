package secretcopy

import (
	"os"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

func User() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{
			"name":     {Type: schema.TypeString, Required: true},
			"password": {Type: schema.TypeString, Required: true, Sensitive: true},
			"hint":     {Type: schema.TypeString, Computed: true},
			"backup":   {Type: schema.TypeString, Computed: true, Sensitive: true},
			"maybe":    {Type: schema.TypeString, Computed: true, Sensitive: os.Getenv("HIDE") != ""},
		},
		Create: func(d *schema.ResourceData, _ any) error {
			d.Set("hint", d.Get("password")) // want `warning: .* "hint" gets the value of the sensitive "password"`
			d.Set("hint", d.Get("name"))
			d.Set("backup", d.Get("password"))
			d.Set("maybe", d.Get("password"))
			return nil
		},
	}
}
