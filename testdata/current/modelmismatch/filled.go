package modelmismatch

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/base"
)

// The framework fills the list through its pointer.
type ferry struct{ base.Resource }

func (*ferry) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{"stops": schema.ListAttribute{Computed: true, ElementType: types.StringType}}
}

func (*ferry) Read(ctx context.Context, _ resource.ReadRequest, resp *resource.ReadResponse) {
	var stops types.List
	resp.Diagnostics.Append(tfsdk.ValueFrom(ctx, []string{"pier"}, types.ListType{ElemType: types.StringType}, &stops)...)
	resp.Diagnostics.Append(resp.State.SetAttribute(ctx, path.Root("stops"), stops)...)
}

// Both models are out of step, but the framework only meets the one that is filled.
type tram struct{ base.Resource }

type tramModel struct {
	Depot  *depotModel  `tfsdk:"depot"`
	Driver *driverModel `tfsdk:"driver"`
}

type depotModel struct {
	Name  types.Bool   `tfsdk:"name"`
	Track types.String `tfsdk:"track"`
}

type driverModel struct {
	Name  types.String `tfsdk:"name"`
	Shift types.String `tfsdk:"shift"` // want `error: .*has "shift", which "driver" lacks`
}

func (*tram) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	named := schema.SingleNestedAttribute{Computed: true, Attributes: map[string]schema.Attribute{"name": schema.StringAttribute{Computed: true}}}
	resp.Schema.Attributes = map[string]schema.Attribute{"depot": named, "driver": named}
}

func (*tram) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	var state tramModel
	resp.Diagnostics.Append(req.State.Get(ctx, &state)...)
	state.Driver = &driverModel{Name: types.StringValue("Ada")}
	resp.Diagnostics.Append(resp.State.Set(ctx, state)...)
}
