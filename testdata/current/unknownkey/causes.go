package unknownkey

import (
	"log"
	"sort"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/validation"

	"example.test/current/api"
	"example.test/current/helpers"
)

func named() map[string]*schema.Schema {
	return map[string]*schema.Schema{"name": helpers.Required(schema.TypeString)}
}

// One undeclared key in two callbacks, and three in one function, are one finding each.
func Repeated() *schema.Resource {
	return &schema.Resource{
		Schema: named(),
		Create: func(d *schema.ResourceData, meta any) error {
			log.Print(d.GetOk("realm")) // want `warning: .*no "realm"`
			return nil
		},
		Delete: func(d *schema.ResourceData, meta any) error {
			log.Print(d.GetOk("realm"))
			return nil
		},
		Read: storeHardware,
	}
}

func storeHardware(d *schema.ResourceData, meta any) error {
	if err := d.Set("cores", 1); err != nil { // want `error: .*no "cores", so Set fails, and Read with it; it also lacks "memory", "disks"`
		return err
	}
	d.Set("memory", 2)
	d.Set("disks", 3)
	return nil
}

func storeAll(w *api.Widget, d *schema.ResourceData) {
	d.Set("name", w.Name)
	d.Set("picture", w.Image)
}

func idOr(d *schema.ResourceData, key string) string {
	if v, ok := d.GetOk(key); ok {
		return v.(string)
	}
	return d.Id()
}

// Nothing is lost here: SetId stores the id, the picture is for Full, and idOr has a fallback.
func Brief() *schema.Resource {
	return &schema.Resource{Schema: named(), Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
		d.Set("id", idOr(d, "handle"))
		storeAll(w, d)
	})}
}

func Full() *schema.Resource {
	attributes := named()
	attributes["picture"] = helpers.Computed(schema.TypeString)
	return &schema.Resource{Schema: attributes, Read: helpers.Refresh(storeAll)}
}

func login(block map[string]any) string {
	if block["method"] == "token" {
		return block["token"].(string)
	}
	return ""
}

// Only the blocks that have a token are meant to choose that method.
func Logins() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{
			"guest": helpers.Block(map[string]*schema.Schema{"method": helpers.Required(schema.TypeString)}),
			"admin": helpers.Block(map[string]*schema.Schema{"method": helpers.Required(schema.TypeString), "token": helpers.Optional(schema.TypeString)}),
			"tier":  {Type: schema.TypeString, Required: true, ValidateFunc: validation.StringInSlice([]string{"free", "paid"}, false)},
		},
		Create: func(d *schema.ResourceData, meta any) error {
			log.Print(login(d.Get("guest.0").(map[string]any)), login(d.Get("admin.0").(map[string]any)))
			switch d.Get("tier") {
			case "legacy":
				log.Print(d.Get("voucher").(string))
			case "paid":
				log.Print(d.Get("card").(string)) // want `warning: .*no "card", so using its value panics`
			}
			return nil
		},
	}
}

// Which key comes first after sorting is not known, so neither is whether "alias" is set.
func Shuffled() *schema.Resource {
	return &schema.Resource{Schema: named(), Read: func(d *schema.ResourceData, meta any) error {
		keys := []string{"alias", "name"}
		sort.Slice(keys, func(i, j int) bool { return len(keys[i]) > len(keys[j]) })
		for i := 1; i <= len(d.Id()); i++ {
			if err := d.Set(keys[i], ""); err != nil {
				return err
			}
		}
		return nil
	}}
}

// The client's constants are variables, so which arm runs is not known.
func Enumerated() *schema.Resource {
	get := func(d *schema.ResourceData, kind string) string {
		if kind == api.Kinds.Large {
			return d.Get("weight").(string)
		}
		return ""
	}
	return &schema.Resource{Schema: named(), Read: func(d *schema.ResourceData, meta any) error {
		log.Print(get(d, api.Kinds.Small))
		return nil
	}}
}
