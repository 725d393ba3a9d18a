package notfound

import (
	"errors"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

func remove(d *schema.ResourceData, meta any) error { return helpers.Client(meta).Delete(d.Id()) }

func Sound() *schema.Resource {
	return &schema.Resource{Delete: remove, Read: helpers.Refresh(func(*api.Widget, *schema.ResourceData) {})}
}

func readPlainly(d *schema.ResourceData, meta any) error {
	_, err := helpers.Client(meta).Get(d.Id()) // want `warning: notfound.Unaware: Read has no way to say that the object is gone`
	if err != nil {
		return err
	}
	return nil
}

func Unaware() *schema.Resource { return &schema.Resource{Delete: remove, Read: readPlainly} }

// Settings are never gone.
func Settings() *schema.Resource { return &schema.Resource{Delete: schema.Noop, Read: readPlainly} }

func Aware() *schema.Resource {
	return &schema.Resource{Delete: remove, Read: func(d *schema.ResourceData, meta any) error {
		_, err := helpers.Client(meta).Get(d.Id())
		if errors.Is(err, api.ErrNotFound) {
			return errors.New("it is gone") // want `warning: .*recognises that the object is gone and fails all the same`
		}
		return err
	}}
}

func Child() *schema.Resource {
	return &schema.Resource{Delete: remove, Read: func(d *schema.ResourceData, meta any) error {
		parent, err := helpers.Client(meta).Get(d.Id()) // want `warning: .*not from Client.Get, which it needs first`
		if err != nil {
			return err
		}
		if _, err = helpers.Client(meta).GetOwner(parent.ID); api.IsNotFound(err) {
			d.SetId("")
			return nil
		}
		return err
	}}
}

// None of these fails when the object is gone.
func Members() *schema.Resource {
	return &schema.Resource{Delete: remove, Read: func(d *schema.ResourceData, meta any) error {
		_, err := helpers.Client(meta).List()
		return err
	}}
}

func Tolerant() *schema.Resource {
	return &schema.Resource{Delete: remove, Schema: map[string]*schema.Schema{"note": helpers.Optional(schema.TypeString)}, Read: func(d *schema.ResourceData, meta any) error {
		w, err := helpers.Client(meta).Get(d.Id())
		if err != nil {
			return err
		}
		if w == nil {
			return d.Set("note", "")
		}
		return d.Set("note", w.Note)
	}}
}

func Coded() *schema.Resource {
	return &schema.Resource{Delete: remove, Read: func(d *schema.ResourceData, meta any) error {
		_, err := helpers.Client(meta).Get(d.Id())
		if err != nil && err.Error() == "E17" {
			return nil
		}
		return err
	}}
}

// There is one banner, which Delete only empties.
func Banner() *schema.Resource {
	return &schema.Resource{Delete: remove, Read: readPlainly, Create: func(d *schema.ResourceData, meta any) error {
		d.SetId("banner")
		return nil
	}}
}

// Guarded never gets to Read once the object is gone.
func Guarded() *schema.Resource {
	return &schema.Resource{
		Delete: remove,
		Exists: func(d *schema.ResourceData, meta any) (bool, error) {
			_, err := helpers.Client(meta).Get(d.Id())
			return !api.IsNotFound(err), nil
		},
		Read: func(d *schema.ResourceData, meta any) error {
			if _, err := helpers.Client(meta).Get(d.Id()); err != nil {
				if api.IsNotFound(err) {
					d.SetId("")
				}
				return err
			}
			return nil
		},
	}
}

// The first call is the same for every object, and so finds no parent.
func LoggedIn() *schema.Resource {
	return &schema.Resource{Delete: remove, Read: func(d *schema.ResourceData, meta any) error {
		login, err := helpers.Client(meta).Get("login")
		if err != nil {
			return err
		}
		if _, err = helpers.Client(meta).GetOwner(login.Secret + d.Id()); api.IsNotFound(err) {
			d.SetId("")
			return nil
		}
		return err
	}}
}

// The API answers for a missing object with a blank one, so Read does not fail.
func Blank() *schema.Resource {
	return &schema.Resource{Delete: remove, Schema: map[string]*schema.Schema{"note": helpers.Optional(schema.TypeString)}, Read: func(d *schema.ResourceData, meta any) error {
		w, err := helpers.Client(meta).Get(d.Id())
		if err != nil {
			return err
		}
		if w.ID != d.Id() {
			return nil
		}
		return d.Set("note", w.Note)
	}}
}
