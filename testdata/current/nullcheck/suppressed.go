package nullcheck

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/helpers"
)

// The old value stands for the raw one.
func Suppresses() *schema.Resource {
	prefix := helpers.Optional(schema.TypeString)
	prefix.DiffSuppressFunc = func(_, before, after string, d *schema.ResourceData) bool {
		return before != "" && !d.GetRawState().IsNull() && d.GetRawState().GetAttr("prefix").AsString() == after+"-"
	}
	return &schema.Resource{Delete: schema.Noop, Schema: map[string]*schema.Schema{"prefix": prefix}}
}
