package missingid

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

func namedAndNoted() map[string]*schema.Schema {
	return map[string]*schema.Schema{"name": helpers.Required(schema.TypeString), "note": helpers.Optional(schema.TypeString)}
}

func store(d *schema.ResourceData, meta any) error {
	w, err := helpers.Client(meta).Create(api.Widget{Name: d.Get("name").(string)})
	if err != nil {
		return err
	}
	d.SetId(w.ID)
	return nil
}

func SkipsIfNameIsKept() *schema.Resource {
	return &schema.Resource{Schema: namedAndNoted(), Create: func(d *schema.ResourceData, meta any) error {
		if !d.HasChange("name") {
			return nil
		}
		return store(d, meta)
	}}
}

func SkipsIfNoteIsKept() *schema.Resource {
	return &schema.Resource{Schema: namedAndNoted(), Create: storeIfNoted}
}

func storeIfNoted(d *schema.ResourceData, meta any) error {
	if !d.HasChange("note") {
		return nil // want `error: .*without having called SetId`
	}
	return store(d, meta)
}

func SkipsIfOnlyNoteChanges() *schema.Resource {
	return &schema.Resource{Schema: namedAndNoted(), Create: func(d *schema.ResourceData, meta any) error {
		if d.HasChangesExcept("note") {
			if err := store(d, meta); err != nil {
				return err
			}
		}
		if d.Get("note").(string) == "" {
			return nil
		}
		return helpers.Client(meta).Attach(d.Id(), d.Get("note").(string))
	}}
}

func ClientSortsErrors() *schema.Resource {
	return thenRead(func(d *schema.ResourceData, meta any) error {
		_, err := helpers.Client(meta).Get(d.Id())
		if api.Tolerate(err) != nil {
			return err
		}
		if err != nil {
			d.SetId("")
		}
		return nil
	})
}
