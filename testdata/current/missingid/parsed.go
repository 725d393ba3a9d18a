package missingid

import (
	"strconv"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

// Only an id that does not parse is cleared, and no failure of the API.
func ClearsWhatDoesNotParse() *schema.Resource {
	read := func(d *schema.ResourceData, meta any) error {
		if _, err := strconv.Atoi(d.Id()); err != nil {
			d.SetId("")
			return nil
		}
		_, err := helpers.Client(meta).Get(d.Id())
		return err
	}
	return &schema.Resource{Schema: attributes, Read: read, Create: func(d *schema.ResourceData, meta any) error {
		w, err := helpers.Client(meta).Create(api.Widget{})
		if err != nil {
			return err
		}
		d.SetId(w.ID)
		return read(d, meta)
	}}
}
