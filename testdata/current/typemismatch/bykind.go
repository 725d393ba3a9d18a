package typemismatch

import (
	"log"
	"reflect"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

func eachPart(value any, visit func(any)) {
	if reflect.ValueOf(value).Kind() != reflect.Slice {
		visit(value)
		return
	}
	for _, part := range value.([]any) {
		visit(part)
	}
}

// A map is not of that kind, and so is visited whole.
func ByKind() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"marks": {Type: schema.TypeMap, Optional: true, Elem: &schema.Schema{Type: schema.TypeString}}},
		Create: func(d *schema.ResourceData, meta any) error {
			eachPart(d.Get("marks"), func(v any) { log.Print(v.(map[string]any)) }) // audit
			return nil
		},
	}
}
