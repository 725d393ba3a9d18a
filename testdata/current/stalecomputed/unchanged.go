package stalecomputed

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/helpers"
)

// Nothing that Update does can raise the version.
func OnlyRefreshed() *schema.Resource {
	return &schema.Resource{Create: update, Read: read, Update: schema.UpdateFunc(read), Schema: map[string]*schema.Schema{
		"name": helpers.Required(schema.TypeString), "latest_version": helpers.Computed(schema.TypeInt),
	}}
}

// The latest version is that of something inside, since the object has one of its own.
func Keyring() *schema.Resource {
	return &schema.Resource{Create: update, Read: read, Update: update, Schema: map[string]*schema.Schema{
		"name": helpers.Required(schema.TypeString), "latest_version": helpers.Computed(schema.TypeInt), "object_version": helpers.Computed(schema.TypeInt),
	}}
}
