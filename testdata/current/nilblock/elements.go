package nilblock

import (
	"log"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/validation"

	"example.test/current/helpers"
)

func texts(list []any) (all []string) {
	for _, v := range list {
		all = append(all, v.(string))
	}
	return all
}

func Job() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{
			"peers": helpers.ListOf(schema.TypeString), "zones": helpers.ListOf(schema.TypeString), "args": helpers.ListOf(schema.TypeString),
			"disk_ids": helpers.ListOf(schema.TypeString), "matrix": helpers.ListOf(schema.TypeMap),
		},
		Create: func(d *schema.ResourceData, meta any) error {
			log.Print(texts(d.Get("peers").([]any)), texts(d.Get("zones").([]any)))
			for _, v := range d.Get("args").([]any) {
				log.Print(v.(string))
			}
			for _, v := range d.Get("disk_ids").([]any) {
				log.Print(v.(string))
			}
			for _, v := range d.Get("matrix").([]any) {
				log.Print(v.(map[string]any))
			}
			return nil
		},
	}
}

func Spreadsheet() *schema.Resource {
	text := &schema.Schema{Type: schema.TypeString}
	mark := &schema.Schema{Type: schema.TypeString, ValidateFunc: validation.StringInSlice([]string{"", "x"}, false)}
	return &schema.Resource{
		Schema: map[string]*schema.Schema{
			"cells":  {Type: schema.TypeList, Optional: true, Elem: text, Description: "An empty string skips a column."},
			"titles": {Type: schema.TypeList, Optional: true, Elem: text, Description: "A title cannot be an empty string."},
			"marks":  {Type: schema.TypeList, Optional: true, Elem: mark},
		},
		Create: func(d *schema.ResourceData, meta any) error {
			for _, v := range d.Get("cells").([]any) {
				log.Print(v.(string)) // want `warning: .*an element of "cells" is nil where the configuration has ""`
			}
			for _, v := range d.Get("titles").([]any) {
				log.Print(v.(string))
			}
			for _, v := range d.Get("marks").([]any) {
				log.Print(v.(string)) // want `warning: .*an element of "marks" is nil`
			}
			return nil
		},
	}
}
