package careful

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

func named(read schema.ReadFunc) *schema.Resource {
	return &schema.Resource{Schema: map[string]*schema.Schema{"name": helpers.Required(schema.TypeString)}, Read: read, Delete: schema.Noop}
}

func readWithCare(d *schema.ResourceData, meta any) error {
	_, err := helpers.Client(meta).Get(d.Id())
	if api.IsNotFound(err) {
		d.SetId("")
		return nil
	}
	return err
}

func Bolt() *schema.Resource   { return named(readWithCare) }
func Nut() *schema.Resource    { return named(readWithCare) }
func Rivet() *schema.Resource  { return named(readWithCare) }
func Washer() *schema.Resource { return named(readWithCare) }

func Ownership() *schema.Resource {
	return named(func(d *schema.ResourceData, meta any) error {
		w, err := helpers.Client(meta).Get(d.Get("name").(string)) // want `warning: .*Read fails on every error from Client.Get`
		if err != nil {
			return err
		}
		if len(w.Grants) == 0 {
			d.SetId("")
		}
		return nil
	})
}

func NilWhenGone() *schema.Resource {
	return named(func(d *schema.ResourceData, meta any) error {
		w, err := helpers.Client(meta).Get(d.Get("name").(string))
		if err != nil {
			return err
		}
		if w == nil {
			d.SetId("")
		}
		return nil
	})
}

// Its Delete has another verb.
func Badge() *schema.Resource {
	r := named(func(d *schema.ResourceData, meta any) error {
		_, err := meta.(badges).Find(d.Id()) // want `warning: .*Read has no way to say that the object is gone`
		return err
	})
	r.Delete = func(d *schema.ResourceData, meta any) error { return meta.(badges).Revoke(d.Id()) }
	return r
}

type badges interface {
	Find(string) (*api.Grant, error)
	Revoke(string) error
}
