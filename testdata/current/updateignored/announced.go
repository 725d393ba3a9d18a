package updateignored

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/helpers"
)

func Nursery() *schema.Resource {
	succeed := func(*schema.ResourceData, any) error { return nil }
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"bed": {
			Type: schema.TypeSet, Optional: true,
			Set: func(v any) int { return schema.HashString(v.(map[string]any)["name"]) },
			Elem: &schema.Resource{Schema: map[string]*schema.Schema{
				"name": helpers.Required(schema.TypeString),
				"seed": {Type: schema.TypeString, Optional: true, Description: "Later changes have no effect."},
			}},
		}},
		Create: succeed, Update: succeed,
	}
}
