package perpetualdiff

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/booldefault"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/api"
	"example.test/current/base"
)

type widget struct{ base.Resource }

func port(other schema.Attribute) schema.NestedAttributeObject {
	return schema.NestedAttributeObject{Attributes: map[string]schema.Attribute{
		"open":  schema.BoolAttribute{Optional: true, Computed: true, Default: booldefault.StaticBool(true)}, // want `warning: .*the Default of "port_set.open", inside a set`
		"other": other,
	}}
}

type grant struct {
	Level types.String `tfsdk:"level"`
}

func (*widget) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	computed := schema.StringAttribute{Computed: true}
	resp.Schema.Attributes = map[string]schema.Attribute{
		"port_set": schema.SetNestedAttribute{Optional: true, NestedObject: port(computed)},
		"lone_set": schema.SetNestedAttribute{Optional: true, NestedObject: port(schema.StringAttribute{Required: true})},
		"a_list":   schema.ListNestedAttribute{Optional: true, NestedObject: port(computed)},
		"owner":    schema.SingleNestedAttribute{Optional: true, Computed: true, Attributes: map[string]schema.Attribute{"level": schema.StringAttribute{Optional: true}}},
	}
}

func (r *widget) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	w, _ := r.Client.Create(api.Widget{})
	resp.State.SetAttribute(ctx, path.Root("owner"), grant{Level: types.StringValue(w.Note)}) // want `error: .*"owner.level" is not Computed, but is filled in`
}
