package perpetualdiff

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/listdefault"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/setdefault"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/base"
)

type sieve struct{ base.Resource }

type sieveRule struct {
	Name types.String `tfsdk:"name"`
	Hits []string     `tfsdk:"hits"`
}

func (*sieve) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	text := types.StringType
	set := schema.SetAttribute{ElementType: text, Optional: true, Computed: true, Default: setdefault.StaticValue(types.SetValueMust(text, nil))}
	list := schema.ListAttribute{ElementType: text, Optional: true, Computed: true, Default: listdefault.StaticValue(types.ListValueMust(text, nil))}
	name, hits := schema.StringAttribute{Required: true}, schema.SetAttribute{ElementType: text, Computed: true}
	element := func(children map[string]schema.Attribute) schema.Attribute {
		return schema.SetNestedAttribute{Optional: true, NestedObject: schema.NestedAttributeObject{Attributes: children}}
	}
	resp.Schema.Attributes = map[string]schema.Attribute{
		"sets": element(map[string]schema.Attribute{"allow": set, "deny": set}),
		"mixed": element(map[string]schema.Attribute{
			"allow": list,
			"deny":  set, // want `warning: .*the Default of "mixed.deny", inside a set`
		}),
		"counted": element(map[string]schema.Attribute{
			"name": name,
			"hits": hits, // want `error: .*the Computed set "counted.hits", inside a set, is unknown in every plan`
		}),
		"offered": element(map[string]schema.Attribute{
			"name": name,
			"hits": schema.SetAttribute{ElementType: text, Optional: true, Computed: true}, // want `warning: .*the Computed set "offered.hits"`
		}),
		"typed": schema.SetAttribute{Optional: true, Computed: true, ElementType: types.ObjectType{
			AttrTypes: map[string]attr.Type{"name": text, "hits": types.SetType{ElemType: text}},
		}},
		"uncounted": element(map[string]schema.Attribute{"name": name, "hits": hits}),
	}
}

func (r *sieve) Create(ctx context.Context, _ resource.CreateRequest, resp *resource.CreateResponse) {
	w, _ := r.Client.Get("")
	for _, name := range []string{"counted", "offered", "typed"} {
		resp.State.SetAttribute(ctx, path.Root(name), []sieveRule{{Hits: []string{w.Name}}})
	}
	resp.State.SetAttribute(ctx, path.Root("uncounted"), []sieveRule{{}})
}
