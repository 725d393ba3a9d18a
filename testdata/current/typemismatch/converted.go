package typemismatch

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

func textOf(v any) string {
	return v.(string) // want `error: .*the value made from "peer" has the type api.Link here, so the assertion to string panics`
}

func Converted() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"peer": helpers.Required(schema.TypeString)},
		Create: func(d *schema.ResourceData, meta any) error {
			link := api.Link{ID: d.Get("peer").(string)}
			return helpers.Client(meta).Attach(textOf(link.ID), textOf(link))
		},
	}
}

// ConvertedInPlace stores another type in each element, and never meets that element again.
func ConvertedInPlace() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"link": helpers.Block(map[string]*schema.Schema{"peer": helpers.Required(schema.TypeString)})},
		Create: func(d *schema.ResourceData, meta any) error {
			links := d.Get("link").([]any)
			for _, link := range links {
				fields := link.(map[string]any)
				fields["peer"] = api.Link{ID: fields["peer"].(string)}
			}
			return helpers.Client(meta).Post(links, nil)
		},
	}
}
