package nullcheck

import (
	"log"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/helpers"
)

func Labelled() *schema.Resource {
	labels := &schema.Schema{Type: schema.TypeMap, Required: true, Elem: &schema.Schema{Type: schema.TypeString}}
	zones := helpers.ListOf(schema.TypeString)
	zones.Required, zones.Optional = true, false
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"labels": labels, "notes": labels, "zones": zones},
		Create: func(d *schema.ResourceData, meta any) error {
			raw := d.GetRawConfig()
			for _, v := range raw.GetAttr("labels").AsValueMap() {
				log.Print(v.AsString()) // want `error: .*is null in Create when a key is set to null`
			}
			for _, v := range raw.GetAttr("notes").AsValueMap() {
				if !v.IsNull() {
					log.Print(v.AsString())
				}
			}
			for _, v := range raw.GetAttr("zones").AsValueSlice() {
				log.Print(v.AsString())
			}
			return nil
		},
	}
}
