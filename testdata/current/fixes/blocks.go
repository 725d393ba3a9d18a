package fixes

import (
	"log"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

func tolerant(blocks []any) (grant api.Grant) {
	fields := blocks[0].(map[string]any)
	grant.UserID, _ = fields["user_id"].(string)
	if level, ok := fields["level"]; ok {
		grant.Level = level.(string)
	}
	return grant
}

func early(blocks []any) *api.Grant {
	if blocks == nil || len(blocks) == 0 {
		return nil
	}
	fields := blocks[0].(map[string]any)
	return &api.Grant{Level: fields["level"].(string)}
}

func each(blocks []any) (grants []api.Grant) {
	for _, block := range blocks {
		// The comment stays with its statement.
		fields := block.(map[string]any)
		grants = append(grants, api.Grant{Level: fields["level"].(string)})
	}
	return grants
}

func indexed(blocks []any) []*api.Grant {
	grants := make([]*api.Grant, len(blocks))
	for i, block := range blocks {
		grants[i] = &api.Grant{Level: block.(map[string]any)["level"].(string)} // left: it would leave a nil
	}
	return grants
}

func unguarded(blocks []any) *api.Grant {
	return &api.Grant{Level: blocks[0].(map[string]any)["level"].(string)} // left: the caller may follow a nil
}

func sometimes(blocks []any, detailed bool) *api.Grant {
	if len(blocks) == 0 {
		return nil
	}
	grant := new(api.Grant)
	if detailed {
		grant.Level = blocks[0].(map[string]any)["level"].(string) // left: without details an empty block works
	}
	return grant
}

func Blocks() *schema.Resource {
	attributes := map[string]*schema.Schema{"detailed": helpers.Optional(schema.TypeBool)}
	for _, name := range []string{"a", "b", "c", "d", "e", "f", "g", "h"} {
		attributes[name] = helpers.Block(map[string]*schema.Schema{"user_id": helpers.Optional(schema.TypeString), "level": helpers.Optional(schema.TypeString), "sticky": helpers.Optional(schema.TypeBool)})
		attributes[name].MaxItems = 1
	}
	return &schema.Resource{Schema: attributes, Update: func(d *schema.ResourceData, meta any) error {
		log.Print(tolerant(d.Get("a").([]any)), early(d.Get("b").([]any)), each(d.Get("c").([]any)))
		log.Print(indexed(d.Get("d").([]any)), unguarded(d.Get("e").([]any)), sometimes(d.Get("f").([]any), d.Get("detailed").(bool)))
		if blocks := d.Get("g").([]any); len(blocks) > 0 {
			log.Print(blocks[0].(map[string]any)["level"].(string))
		}
		if v, ok := d.GetOk("h"); ok {
			blocks := v.([]any)
			log.Print(blocks[0].(map[string]any)["level"].(string))
		}
		return nil
	}}
}
