package modelmismatch

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/base"
	"example.test/current/modelmismatch/cargo"
)

// Two callbacks reach one faulty line of another package.
type lorry struct{ base.Resource }

func (*lorry) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{"crates": schema.ListAttribute{Computed: true, ElementType: types.StringType}}
}

func (*lorry) Create(ctx context.Context, _ resource.CreateRequest, resp *resource.CreateResponse) {
	var model cargo.Model
	model.Unload() // want `error: .*"crates" is given a value whose type is not the schema's`
	resp.Diagnostics.Append(resp.State.Set(ctx, model)...)
}

func (*lorry) Read(ctx context.Context, _ resource.ReadRequest, resp *resource.ReadResponse) {
	var model cargo.Model
	model.Unload()
	resp.Diagnostics.Append(resp.State.Set(ctx, model)...)
}

func (*lorry) ImportState(ctx context.Context, req resource.ImportStateRequest, resp *resource.ImportStateResponse) {
	resource.ImportStatePassthroughID(ctx, path.Empty(), req, resp) // want `error: .*saved at the empty path, so every import fails`
}

// The upgrader stops one version short.
type coach struct{ base.Resource }

type coachV1 struct {
	Engine engineV1 `tfsdk:"engine"`
}

type engineV1 struct {
	Fuel types.String `tfsdk:"fuel"`
}

func (*coach) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	text := schema.StringAttribute{Optional: true}
	resp.Schema.Attributes = map[string]schema.Attribute{
		"route":  text,
		"engine": schema.SingleNestedAttribute{Required: true, Attributes: map[string]schema.Attribute{"fuel": text, "make": text}},
	}
}

func (*coach) UpgradeState(context.Context) map[int64]resource.StateUpgrader {
	return map[int64]resource.StateUpgrader{0: {
		StateUpgrader: func(ctx context.Context, _ resource.UpgradeStateRequest, resp *resource.UpgradeStateResponse) {
			resp.Diagnostics.Append(resp.State.Set(ctx, coachV1{})...) // want `error: .*coachV1 has nothing for "route".*; an upgrader has to save a model of the current schema`
		},
	}}
}

// A train has wagons, but the API need not list their parts.
type train struct{ base.Resource }

type trainModel struct {
	Wagons []wagonModel `tfsdk:"wagons"`
}

type wagonModel struct {
	Axles  []axleModel  `tfsdk:"axles"`
	Colour types.String `tfsdk:"colour"` // want `error: .*has "colour"`
}

type axleModel struct {
	Name types.String `tfsdk:"name"`
	Load types.Int64  `tfsdk:"load"` // want `warning: .*has "load"`
}

func (*train) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	listOf := func(name string, a schema.Attribute) schema.Attribute {
		return schema.ListNestedAttribute{Computed: true, NestedObject: schema.NestedAttributeObject{Attributes: map[string]schema.Attribute{name: a}}}
	}
	resp.Schema.Attributes = map[string]schema.Attribute{"wagons": listOf("axles", listOf("name", schema.StringAttribute{Computed: true}))}
}

func (r *train) Read(ctx context.Context, _ resource.ReadRequest, resp *resource.ReadResponse) {
	w, _ := r.Client.Get("")
	var wagon wagonModel
	for _, part := range w.Parts {
		wagon.Axles = append(wagon.Axles, axleModel{Name: types.StringValue(part.Name)})
	}
	resp.Diagnostics.Append(resp.State.Set(ctx, trainModel{[]wagonModel{wagon}})...)
}
