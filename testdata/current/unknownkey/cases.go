package unknownkey

import (
	"errors"
	"log"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/helpers"
)

func vehicle(d *schema.ResourceData) (string, error) {
	for _, kind := range []string{"barge", "ferry", "lorry", "van", "sledge"} {
		if _, ok := d.GetOk(kind); ok {
			return kind, nil
		}
	}
	return "", errors.New("no vehicle")
}

// The word that picks a block also picks the keys that are read from it.
func SeveralWordsInACase() *schema.Resource {
	with := func(name string) *schema.Schema {
		return helpers.Block(map[string]*schema.Schema{name: helpers.Required(schema.TypeInt)})
	}
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"barge": with("draught"), "ferry": with("draught"), "lorry": with("axles"), "van": with("doors"), "sledge": with("dogs")},
		Create: func(d *schema.ResourceData, meta any) error {
			kind, err := vehicle(d)
			if err != nil {
				return err
			}
			block := d.Get(kind).([]any)[0].(map[string]any)
			switch kind {
			case "barge", "ferry":
				log.Print(block["draught"].(int))
			case "lorry", "van":
				log.Print(block["axles"].(int)) // want `error: .*"van" has no "axles"`
			}
			return nil
		},
	}
}

// Keys that one function sets in vain are the same fault where they are read.
func SetAndRead() *schema.Resource {
	return &schema.Resource{
		Schema: named(),
		Create: func(d *schema.ResourceData, meta any) error {
			log.Print(d.GetOk("keel"))
			return nil
		},
		Read: func(d *schema.ResourceData, meta any) error {
			if err := d.Set("hull", 1); err != nil { // want `error: .*no "hull".*it also lacks "keel", "mast"`
				return err
			}
			d.Set("keel", 2)
			d.Set("mast", 3)
			return nil
		},
	}
}
