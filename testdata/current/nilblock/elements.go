package nilblock

import (
	"log"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/helpers"
)

func texts(list []any) (all []string) {
	for _, v := range list {
		all = append(all, v.(string)) // want `warning: .*an element of "peers" is nil where the configuration has ""`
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
				log.Print(v.(string)) // want `warning: .*an element of "args" is nil`
			}
			for _, v := range d.Get("disk_ids").([]any) {
				log.Print(v.(string))
			}
			for _, v := range d.Get("matrix").([]any) {
				log.Print(v.(map[string]any)) // want `warning: .*an element of "matrix" is nil where the configuration has {}`
			}
			return nil
		},
	}
}

// It has the habit of Job, whose finding speaks for both.
func Task() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"args": helpers.ListOf(schema.TypeString)},
		Create: func(d *schema.ResourceData, meta any) error {
			for _, v := range d.Get("args").([]any) {
				log.Print(v.(string))
			}
			return nil
		},
	}
}
