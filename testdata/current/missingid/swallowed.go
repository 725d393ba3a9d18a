package missingid

import (
	"encoding/json"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

func serialOf(receipt string) (string, error) {
	var parsed struct{ Serial string }
	if err := json.Unmarshal([]byte(receipt), &parsed); err != nil {
		return "", err
	}
	return parsed.Serial, nil
}

func SwallowsParser() *schema.Resource {
	return &schema.Resource{Schema: attributes, Create: func(d *schema.ResourceData, meta any) error {
		w, err := helpers.Client(meta).Create(api.Widget{})
		if err != nil {
			return err
		}
		serial, err := serialOf(w.Note)
		if err != nil {
			return nil // audit
		}
		d.SetId(serial)
		return nil
	}}
}

func SwallowsCall() *schema.Resource {
	return &schema.Resource{Schema: attributes, Create: func(d *schema.ResourceData, meta any) error {
		w, err := helpers.Client(meta).Create(api.Widget{})
		if err != nil {
			return nil // want `error: .*without having called SetId`
		}
		d.SetId(w.ID)
		return nil
	}}
}

// Whether the watcher ever says no cannot be seen.
func GivesUpWaiting() *schema.Resource {
	return &schema.Resource{Schema: attributes, Create: func(d *schema.ResourceData, meta any) error {
		w, err := helpers.Client(meta).Create(api.Widget{})
		if err != nil {
			return err
		}
		ready := make(chan bool)
		go func() { ready <- true }()
		if !<-ready {
			return err // audit
		}
		d.SetId(w.ID)
		return nil
	}}
}
