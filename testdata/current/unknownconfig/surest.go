package unknownconfig

import (
	"context"
	"errors"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

// The block is tested last, but the string makes the surer finding.
func Postcard() *schema.Resource {
	text := &schema.Schema{Type: schema.TypeString, Optional: true}
	return &schema.Resource{
		Schema: map[string]*schema.Schema{
			"greeting": text,
			"verse":    {Type: schema.TypeList, Optional: true, Elem: &schema.Resource{Schema: map[string]*schema.Schema{"line": text}}},
		},
		CustomizeDiff: func(_ context.Context, d *schema.ResourceDiff, _ any) error {
			if d.Get("greeting").(string) == "" && len(d.Get("verse").([]any)) == 0 {
				return errors.New("the card is blank") // want `error: .*"greeting" is unknown in planning`
			}
			return nil
		},
	}
}
