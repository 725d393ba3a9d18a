package helpers

import (
	"context"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
)

// Data is how much of ResourceData and ResourceDiff the helpers need.
type Data interface {
	Get(string) any
	GetOk(string) (any, bool)
}

func Client(meta any) *api.Client { return meta.(*api.Client) }

func Value[T any](d Data, key string) T { return d.Get(key).(T) }

// Region is a probe that not every caller has the key for.
func Region(d Data) string {
	if v, ok := d.GetOk("region"); ok {
		return v.(string)
	}
	return "home"
}

func Required(t schema.ValueType) *schema.Schema { return &schema.Schema{Type: t, Required: true} }
func Optional(t schema.ValueType) *schema.Schema { return &schema.Schema{Type: t, Optional: true} }
func Computed(t schema.ValueType) *schema.Schema { return &schema.Schema{Type: t, Computed: true} }

func ListOf(t schema.ValueType) *schema.Schema {
	return &schema.Schema{Type: schema.TypeList, Optional: true, Elem: &schema.Schema{Type: t}}
}

func Block(attributes map[string]*schema.Schema) *schema.Schema {
	return &schema.Schema{Type: schema.TypeList, Optional: true, Elem: &schema.Resource{Schema: attributes}}
}

// Refresh is a decorator: it fetches the widget, and hands it to a function of another signature.
func Refresh(store func(*api.Widget, *schema.ResourceData)) schema.ReadFunc {
	return func(d *schema.ResourceData, meta any) error {
		w, err := Client(meta).Get(d.Id())
		if api.IsNotFound(err) {
			d.SetId("")
			return nil
		}
		if err != nil {
			return err
		}
		store(w, d)
		return nil
	}
}

// Recompute makes a CustomizeDiff function for a key.
func Recompute(key string) schema.CustomizeDiffFunc {
	return func(ctx context.Context, d *schema.ResourceDiff, meta any) error { return d.SetNewComputed(key) }
}

// Level leaves out the index of the block.
func Level(d Data) any { return d.Get("grant.level") }
