package fixes

import (
	"log"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

const secretKey = "secert"

func copyField(d *schema.ResourceData, from map[string]any, key string) { d.Set(key, from[key]) }

func storeLabel(d *schema.ResourceData, w *api.Widget) {
	log.Print(d.Get("colour").(string), w.Note) // left: right for Coloured
}

func StoreComment(d *schema.ResourceData, w *api.Widget) {
	d.Set("coment", w.Note) // left: other packages may call this
}

func Doubtful() *schema.Resource {
	text := helpers.Optional(schema.TypeString)
	return &schema.Resource{
		Schema: map[string]*schema.Schema{
			"name": text, "secret": text, "color": text, "comment": text, "mac_address": text, "ipv4": text, "host_name": text, "hostnames": text, "owner_id": text,
			"slug": text, "zone": text, "tags": helpers.ListOf(schema.TypeString), "size": helpers.Optional(schema.TypeInt),
			"grant": helpers.Block(map[string]*schema.Schema{"user_id": text}), "owners": helpers.Block(map[string]*schema.Schema{"level": text}),
		},
		Update: func(d *schema.ResourceData, meta any) error {
			if tag, ok := d.GetOk("tag"); ok { // left: the assertion would panic
				log.Print(tag.(string))
			}
			log.Print(d.Get("zones"))        // left: nothing shows the type
			log.Print(d.Get("hostname"))     // left: may be either
			log.Print(d.Get("ipv6"))         // left: another thing
			log.Print(d.Get("owner"))        // left: not a slip
			log.Print(d.Get("size").(int32)) // left: may not fit
			return nil
		},
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
			d.Set("name", w.Name)
			d.Set("nmae", w.Note)                  // left: would overwrite the name
			d.Set(secretKey, w.Secret)             // left: a constant
			d.Set("slgu", w.Size)                  // left: a number
			copyField(d, w.Settings, "macAddress") // left: the API's key too
			storeLabel(d, w)
			StoreComment(d, w)
			grant := map[string]any{"userId": w.Owner.UserID} // left: it is looked up
			log.Print(grant["userId"])
			d.Set("grant", []any{grant})
			d.Set("owners", []any{map[string]any{"level": nil, "levle": w.Owner.Level}}) // left: the key would be there twice
		}),
	}
}

func Coloured() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"colour": helpers.Optional(schema.TypeString)},
		Read:   helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) { storeLabel(d, w) }),
	}
}
