package perpetualdiff

import (
	"context"
	"reflect"
	"strings"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/customdiff"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

func anyCase(_, before, after string, _ *schema.ResourceData) bool {
	return strings.EqualFold(before, after)
}

func Widget() *schema.Resource {
	list := func() *schema.Schema {
		return &schema.Schema{Type: schema.TypeList, Computed: true, Elem: &schema.Schema{Type: schema.TypeString}}
	}
	set := list()
	set.Type = schema.TypeSet
	return &schema.Resource{
		Delete: schema.Noop,
		Schema: map[string]*schema.Schema{
			"aliases":   {Type: schema.TypeList, Optional: true, Computed: true, Elem: &schema.Schema{Type: schema.TypeString}}, // want `warning: .*"aliases" is never set, .* unless it is configured`
			"addresses": list(),                                                                                                 // want `error: .*"addresses" is never set`
			"tags":      list(), "names": set, "stamp": helpers.Computed(schema.TypeString), "slug": helpers.Computed(schema.TypeString),
			"member": {Type: schema.TypeSet, Optional: true, Elem: &schema.Resource{Schema: map[string]*schema.Schema{
				"login": {Type: schema.TypeString, Required: true, DiffSuppressFunc: anyCase}, // want `warning: .*does not help inside a set`
			}}},
			"owner": helpers.Block(map[string]*schema.Schema{"login": {Type: schema.TypeString, Required: true, DiffSuppressFunc: anyCase}}),
		},
		Read: helpers.Refresh(func(w *api.Widget, d *schema.ResourceData) { d.Set("tags", w.Tags) }),
		CustomizeDiff: customdiff.All(
			customdiff.IfValueChange("owner", func(_ context.Context, before, after, _ any) bool { return !reflect.DeepEqual(before, after) }, helpers.Recompute("slug")),
			helpers.Recompute("stamp"), // want `error: .*SetNewComputed\("stamp"\) is called in every plan`
		),
	}
}
