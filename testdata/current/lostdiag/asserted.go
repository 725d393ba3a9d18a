package lostdiag

import (
	"context"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/helpers"
)

// An assertion that the schema makes good cannot fail, so nothing is lost behind it.
func Asserted() *schema.Resource {
	names := helpers.ListOf(schema.TypeString)
	groups := helpers.Block(map[string]*schema.Schema{"readers": names, "writers": names})
	groups.Type = schema.TypeSet
	quotas := helpers.Block(map[string]*schema.Schema{"users": names, "limit": helpers.Optional(schema.TypeInt)})
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"groups": groups, "quotas": quotas},
		CreateContext: func(_ context.Context, d *schema.ResourceData, _ any) diag.Diagnostics {
			var unheard, alsoUnheard diag.Diagnostics
			for _, group := range d.Get("groups").(*schema.Set).List() {
				roles, ok := group.(map[string]any)
				if !ok {
					unheard = append(unheard, diag.Errorf("not a block")...)
				}
				for _, members := range roles {
					if _, ok := members.([]any); !ok {
						unheard = append(unheard, diag.Errorf("not a list")...)
					}
				}
			}
			for _, part := range d.Get("quotas.0").(map[string]any) {
				if _, ok := part.([]any); !ok {
					alsoUnheard = append(alsoUnheard, diag.Errorf("not a list")...) // want `never reaches Terraform`
				}
			}
			return nil
		},
	}
}
