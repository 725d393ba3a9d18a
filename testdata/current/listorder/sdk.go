package listorder

import (
	"maps"
	"slices"
	"sort"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

func grants(w *api.Widget) []map[string]any {
	out := make([]map[string]any, len(w.Grants))
	for i, grant := range w.Grants {
		out[i] = map[string]any{"user_id": grant.UserID}
	}
	return out
}

func keys(labels map[string]string) (out []string) {
	for key := range labels {
		out = append(out, key)
	}
	return out
}

func Widget() *schema.Resource {
	user := map[string]*schema.Schema{"user_id": {Type: schema.TypeString, Required: true, ForceNew: true}}
	set, single := helpers.ListOf(schema.TypeString), helpers.Block(user)
	set.Type, single.MaxItems = schema.TypeSet, 1
	return &schema.Resource{
		Delete: schema.Noop,
		Schema: map[string]*schema.Schema{
			"labels": helpers.ListOf(schema.TypeString), "collected": helpers.ListOf(schema.TypeString), "sorted": helpers.ListOf(schema.TypeString),
			"as_configured": helpers.ListOf(schema.TypeString), "tags": helpers.ListOf(schema.TypeString),
			"member_ids": helpers.ListOf(schema.TypeString), "boot_order_ids": helpers.ListOf(schema.TypeString),
			"label_set": set, "parts": helpers.ListOf(schema.TypeString), "fallback": helpers.ListOf(schema.TypeString), "grant": helpers.Block(user), "owner": single,
		},
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
			d.Set("labels", keys(w.Labels))                         // want `error: .*"labels" is filled by ranging over a Go map`
			d.Set("collected", slices.Collect(maps.Keys(w.Labels))) // want `error: .*"collected" is filled by ranging`
			d.Set("label_set", keys(w.Labels))
			if prior := d.Get("fallback").([]any); len(prior) == len(w.Labels) {
				d.Set("fallback", prior)
			} else {
				d.Set("fallback", keys(w.Labels))
			}
			sorted := keys(w.Labels)
			sort.Strings(sorted)
			d.Set("sorted", sorted)
			var kept []string
			for _, wanted := range d.Get("as_configured").([]any) {
				for key := range w.Labels {
					if key == wanted {
						kept = append(kept, key)
					}
				}
			}
			d.Set("as_configured", kept)
			d.Set("tags", w.Tags)
			d.Set("member_ids", w.MemberIDs) // plain ids may be stored as they came
			var parts []string
			for _, part := range w.Parts {
				parts = append(parts, part.ID)
			}
			d.Set("parts", parts) // audit
			d.Set("boot_order_ids", parts)
			d.Set("grant", grants(w)) // want `warning: .*another order forces a replacement`
			d.Set("owner", grants(w))
		}),
	}
}

// Linked gets its links back as it sent them. Of the other two lists, the API sees the order of one.
func Linked() *schema.Resource {
	added := func(d *schema.ResourceData, key string) (out []string) {
		before, after := d.GetChange(key)
		had := map[string]bool{}
		for _, item := range before.([]any) {
			had[item.(string)] = true
		}
		for _, item := range after.([]any) {
			if _, found := had[item.(string)]; !found {
				out = append(out, item.(string))
			}
		}
		return out
	}
	return &schema.Resource{
		Schema: map[string]*schema.Schema{
			"links": helpers.ListOf(schema.TypeString), "tags": helpers.ListOf(schema.TypeString), "members": helpers.ListOf(schema.TypeString),
		},
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
			var links []string
			for _, link := range w.Links {
				links = append(links, link.ID)
			}
			d.Set("links", links)
			d.Set("tags", w.Tags)
			d.Set("members", w.MemberIDs) // want `warning: .*Update treats it as a set`
		}),
		Update: func(d *schema.ResourceData, meta any) error {
			var tags []string
			for _, tag := range d.Get("tags").([]any) {
				tags = append(tags, tag.(string))
			}
			helpers.Client(meta).Update(api.Widget{Tags: added(d, "tags"), MemberIDs: added(d, "members")})
			_, err := helpers.Client(meta).Update(api.Widget{Tags: tags})
			return err
		},
	}
}

// Another order replaces a Machine. Set refuses what it is given for the spares.
func Machine() *schema.Resource {
	fixed := helpers.ListOf(schema.TypeString)
	fixed.ForceNew = true
	return &schema.Resource{
		Delete: schema.Noop,
		Schema: map[string]*schema.Schema{"member_ids": fixed, "boot_order_ids": fixed, "parts": fixed, "spares": fixed},
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) {
			var ids []string
			var objects []map[string]any
			for _, part := range w.Parts {
				ids = append(ids, part.ID)
				objects = append(objects, map[string]any{"id": part.ID})
			}
			d.Set("member_ids", w.MemberIDs) // plain ids may be stored as they came
			d.Set("boot_order_ids", ids)
			d.Set("parts", ids) // audit
			d.Set("spares", objects)
		}),
	}
}
