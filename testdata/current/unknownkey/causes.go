package unknownkey

import (
	"log"
	"reflect"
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
		Schema: map[string]*schema.Schema{"name": helpers.Required(schema.TypeString), "blurb": helpers.Optional(schema.TypeString)},
		Create: func(d *schema.ResourceData, meta any) error {
			log.Print(d.Get("name"), d.Get("blurb"))
			log.Print(d.GetOk("realm")) // a part of the finding for this key
			log.Print(d.GetOk("retired"))
			return nil
		},
		Delete: func(d *schema.ResourceData, meta any) error {
			log.Print(d.GetOk("realm"))
			return nil
		},
		Update: func(d *schema.ResourceData, meta any) error {
			log.Print(d.GetOk("retired"))
			log.Print(d.GetOk("caption")) // want `warning: .*no "caption"`
			d.Set("realm", "")            // want `warning: .*no "realm"`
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

func Identified() *schema.Resource {
	return &schema.Resource{Schema: map[string]*schema.Schema{"site_id": helpers.Required(schema.TypeString)}, Read: func(d *schema.ResourceData, meta any) error {
		return d.Set("id", "") // want `error: .*no "id", .*; use Id or SetId`
	}}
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

type channel struct{ key string }

// What is stored for each channel is merged in the map, so a key of one block is not held against the other.
func Channels() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{
			"mail": helpers.Block(map[string]*schema.Schema{"address": helpers.Optional(schema.TypeString)}),
			"chat": helpers.Block(map[string]*schema.Schema{"room": helpers.Optional(schema.TypeString)}),
		},
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
			blocks := map[channel][]any{}
			blocks[channel{"mail"}] = []any{map[string]any{"address": w.Name}}
			blocks[channel{"chat"}] = []any{map[string]any{"room": w.Note}}
			d.Set("mail", blocks[channel{"mail"}])
		}),
	}
}

// The API may never send a comment.
func Commented() *schema.Resource {
	return &schema.Resource{Schema: named(), Read: func(d *schema.ResourceData, meta any) error {
		w, err := helpers.Client(meta).Get(d.Id())
		if err != nil || w.Comment == nil {
			return err
		}
		return d.Set("comment", w.Comment) // want `warning: .*no "comment", so Set fails, and Read with it`
	}}
}

func members(block map[string]any) []any {
	if v := block["members"]; reflect.ValueOf(v).IsValid() {
		return v.([]any)
	}
	return nil
}

// Reflection guards the assertion, and the name is Required, so the fallback is never taken.
func Guarded() *schema.Resource {
	attributes := named()
	attributes["solo"] = helpers.Block(named())
	attributes["team"] = helpers.Block(map[string]*schema.Schema{"members": helpers.ListOf(schema.TypeString)})
	return &schema.Resource{Schema: attributes, Create: func(d *schema.ResourceData, meta any) error {
		log.Print(members(d.Get("solo.0").(map[string]any)), members(d.Get("team.0").(map[string]any)))
		if _, ok := d.GetOk("name"); !ok {
			return d.Set("anonymous", true)
		}
		return nil
	}}
}

// One line that was copied from resource to resource is one finding.
func Original() *schema.Resource {
	return &schema.Resource{Schema: named(), Read: func(d *schema.ResourceData, meta any) error {
		d.Set("flavour", "") // want `warning: unknownkey.Original and 1 more: the schema has no "flavour"`
		return nil
	}}
}

func Copy() *schema.Resource {
	return &schema.Resource{Schema: named(), Read: func(d *schema.ResourceData, meta any) error {
		d.Set("flavour", "")
		return nil
	}}
}

func source(block map[string]any) string {
	if text := block["text"].(string); text != "" {
		return text
	}
	return block["file"].(string)
}

// The block that has no file always has a text.
func Sourced() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{
			"inline": helpers.Block(map[string]*schema.Schema{"text": helpers.Required(schema.TypeString)}),
			"either": helpers.Block(map[string]*schema.Schema{"text": helpers.Optional(schema.TypeString), "file": helpers.Optional(schema.TypeString)}),
		},
		Delete: func(d *schema.ResourceData, meta any) error {
			log.Print(source(d.Get("inline.0").(map[string]any)), source(d.Get("either.0").(map[string]any)))
			return nil
		},
	}
}

type reconciler struct{}

func (reconciler) Create(block map[string]any) { log.Print(block["name"]) }

func (reconciler) Update(block map[string]any) {
	log.Print(block["account"]) // want `warning: .*no "account"`
}

// Create and Update share one function, whose part for updating has a key of its own.
func Reconciled() *schema.Resource {
	reconcile := func(d *schema.ResourceData, meta any) error {
		reconciler{}.Create(d.Get("sink.0").(map[string]any))
		reconciler{}.Update(d.Get("sink.0").(map[string]any))
		return nil
	}
	return &schema.Resource{Schema: map[string]*schema.Schema{"sink": helpers.Block(named())}, Create: reconcile, Update: reconcile}
}

func WrongBlock() *schema.Resource {
	return &schema.Resource{Schema: map[string]*schema.Schema{"lid": helpers.Block(named())}, Create: func(d *schema.ResourceData, meta any) error {
		lid := d.Get("lid.0").(map[string]any)
		log.Print(lid["width"].(int)) // want `error: .*no "width", .*it also lacks "depth"`
		log.Print(lid["depth"].(int))
		return nil
	}}
}

// Read asks for what it does not need, and a block has two keys too many.
func Littered() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{
			"harbour_ids": helpers.ListOf(schema.TypeString), "crew": helpers.Block(map[string]*schema.Schema{"rank": helpers.Optional(schema.TypeString)}),
		},
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
			log.Print(d.GetOk("harbours"))
			d.Set("crew", []any{map[string]any{
				"rank":  w.Name,
				"bunk":  w.Note, // want `error: .*"crew" has no "bunk", .* also lacks "shift"`
				"shift": w.Slug,
			}})
		}),
	}
}
