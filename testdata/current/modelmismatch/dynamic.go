package modelmismatch

import (
	"context"
	"reflect"

	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/base"
)

type buoy struct{ base.Resource }

func (*buoy) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	names := schema.ListAttribute{Computed: true, ElementType: types.StringType}
	resp.Schema.Attributes = map[string]schema.Attribute{"lights": names, "bells": names, "chains": names, "flags": names}
}

func emptyListOf(t attr.Type) types.List { return types.ListValueMust(t, []attr.Value{}) }

func (r *buoy) Read(ctx context.Context, _ resource.ReadRequest, resp *resource.ReadResponse) {
	w, _ := r.Client.Get("")
	lights, bells := emptyListOf(types.StringType), emptyListOf(types.StringType)
	if reflect.TypeOf(w.Settings["lights"]).Kind() == reflect.Bool {
		lights = emptyListOf(types.BoolType)
	}
	switch w.Settings["bells"].(type) {
	case bool:
		bells = emptyListOf(types.BoolType)
	}
	resp.State.SetAttribute(ctx, path.Root("lights"), lights)
	resp.State.SetAttribute(ctx, path.Root("bells"), bells)
	if _, ok := w.Settings["chains"].([]any); ok {
		resp.State.SetAttribute(ctx, path.Root("chains"), emptyListOf(types.BoolType)) // want `warning: .*"chains" is given a value whose type`
	}
	if reflect.ValueOf(r.Client).NumMethod() == 3 {
		resp.State.SetAttribute(ctx, path.Root("flags"), emptyListOf(types.BoolType)) // want `warning: .*"flags" is given a value whose type`
	}
}
