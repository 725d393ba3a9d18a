package widgets

import (
	"fmt"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
)

func Crate() *schema.Resource {
	return &schema.Resource{
		Create: saveCrate, Update: saveCrate, Read: readCrate, Delete: schema.Noop,
		Schema: map[string]*schema.Schema{
			"name":     {Type: schema.TypeString, Required: true},
			"image":    {Type: schema.TypeString, Optional: true}, // first: never read back
			"tags":     {Type: schema.TypeList, Optional: true, Elem: &schema.Schema{Type: schema.TypeString}},
			"revision": {Type: schema.TypeInt, Computed: true},    // first: consumer
			"slug":     {Type: schema.TypeString, Computed: true}, // first: consumer with its configuration
			"grant": {Type: schema.TypeSet, Optional: true, Elem: &schema.Resource{Schema: map[string]*schema.Schema{
				"user":  {Type: schema.TypeString, Required: true},
				"level": {Type: schema.TypeString, Optional: true},
			}}},
		},
	}
}

const tooMany = "a crate holds at most %d tags"

func saveCrate(d *schema.ResourceData, meta any) error {
	request := api.Widget{Name: d.Get("name").(string), Image: d.Get("image").(string)}
	for _, tag := range d.Get("tags").([]any) {
		request.Tags = append(request.Tags, fmt.Sprint(tag))
	}
	if len(request.Tags) > 3 {
		return fmt.Errorf(tooMany, 3) // first: the provider's own words
	}
	for _, grant := range d.Get("grant").(*schema.Set).List() {
		fields := grant.(map[string]any)
		request.Grants = append(request.Grants, api.Grant{UserID: fields["user"].(string), Level: fields["level"].(string)})
	}
	made, err := meta.(*api.Client).Update(request)
	if err != nil {
		return err
	}
	d.SetId(made.ID)
	return readCrate(d, meta)
}

func readCrate(d *schema.ResourceData, meta any) error {
	found, err := meta.(*api.Client).Get(d.Id())
	if api.IsNotFound(err) {
		d.SetId("") // first: lost
		return nil
	}
	if err != nil {
		return err
	}
	d.Set("name", found.Name) // first: normalised
	d.Set("tags", found.Tags) // first: reordered
	d.Set("revision", found.Revision)
	d.Set("slug", found.Slug)
	return d.Set("grant", flattenGrants(found.Grants))
}

func flattenGrants(grants []api.Grant) (flat []any) {
	for _, grant := range grants {
		flat = append(flat, map[string]any{
			"user":  grant.UserID,
			"level": grant.Level, // first: defaulted in a set
		})
	}
	return flat
}

func Shelf() *schema.Resource {
	return &schema.Resource{
		Create: readShelf, Read: readShelf, Delete: schema.Noop,
		Schema: map[string]*schema.Schema{"name": {Type: schema.TypeString, Required: true, ForceNew: true}},
	}
}

func readShelf(d *schema.ResourceData, meta any) error {
	found, err := meta.(*api.Client).Get(d.Id()) // first: gone
	if err != nil {
		return err
	}
	d.SetId(ownerOf(found))
	return d.Set("title", found.Name) // first: wrong key
}

func ownerOf(w *api.Widget) string { // first: panic in another revision
	return w.Owner.UserID // first: panic
}
