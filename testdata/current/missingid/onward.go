package missingid

import (
	"fmt"
	"strings"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

// If the create has failed, the call that follows is likely to fail too.
func AttachesAnyway() *schema.Resource {
	return &schema.Resource{Schema: attributes, Read: read, Create: func(d *schema.ResourceData, meta any) error {
		if w, err := helpers.Client(meta).Create(api.Widget{}); err == nil {
			d.SetId(w.ID)
		}
		if err := helpers.Client(meta).Attach(d.Id(), ""); err != nil {
			return err
		}
		return nil // want `warning: .*without having called SetId`
	}}
}

type layered struct{ note, inner error }

func (l *layered) Error() string { return "layered" }

func hasCode(err error) bool {
	if outer, ok := err.(*layered); ok {
		return strings.HasPrefix(outer.note.Error(), "Vanished") || hasCode(outer.inner)
	}
	return strings.HasPrefix(err.Error(), "Vanished")
}

// It returns the errors for which it does not clear the id, however it tells them apart.
func TellsApart() *schema.Resource {
	fetch := func(id string, meta any) error {
		if _, err := helpers.Client(meta).Get(id); err != nil {
			return &layered{fmt.Errorf("fetching %s", id), err}
		}
		return nil
	}
	refresh := func(d *schema.ResourceData, meta any) error {
		if err := fetch(d.Id(), meta); err != nil {
			if hasCode(err) {
				d.SetId("")
				return nil
			}
			return err
		}
		return nil
	}
	return &schema.Resource{Schema: attributes, Read: refresh, Create: func(d *schema.ResourceData, meta any) error {
		d.SetId("one")
		return refresh(d, meta)
	}}
}
