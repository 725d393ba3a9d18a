package audit

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/helpers"
)

// Get yields no nil element of a set, but its hash function is shown the block before that is filled in.
func HashedMounts() *schema.Resource {
	mounts := helpers.Block(map[string]*schema.Schema{"path": helpers.Optional(schema.TypeString)})
	mounts.Type = schema.TypeSet
	mounts.Set = func(mount any) int {
		return schema.HashString(mount.(map[string]any)["path"]) // want `audit: .*for its hash function`
	}
	return &schema.Resource{Read: schema.Noop, Delete: schema.Noop, Schema: map[string]*schema.Schema{"mounts": mounts}}
}
