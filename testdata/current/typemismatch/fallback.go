package typemismatch

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

func spelt(v any) (out []string) {
	for _, item := range v.([]any) {
		text, _ := item.(string)
		out = append(out, text)
	}
	return out
}

func speltQuickly(v any) []string {
	if ready, ok := v.([]string); ok {
		return ready
	}
	return spelt(v)
}

func sendCrew(d *schema.ResourceData, meta any) error {
	return helpers.Client(meta).Post(spelt(d.Get("crew")), nil)
}

func FallsBack() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"flags": helpers.ListOf(schema.TypeString), "crew": helpers.ListOf(schema.TypeString)},
		Create: func(d *schema.ResourceData, meta any) error {
			// To fetch the attribute again, for another request, does not make up for this.
			crew, _ := d.Get("crew").([]string) // want `warning: .*"crew" comes as .* never holds`
			if _, err := helpers.Client(meta).Create(api.Widget{Tags: speltQuickly(d.Get("flags")), MemberIDs: crew}); err != nil {
				return err
			}
			return sendCrew(d, meta)
		},
	}
}
