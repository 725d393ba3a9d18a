package updateignored

import (
	"bytes"
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/planmodifier"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringplanmodifier"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/api"
	"example.test/current/base"
)

type locker struct{ base.Resource }

type lockerModel struct {
	Site  types.String `tfsdk:"site"`
	Hall  types.String `tfsdk:"hall"`
	Door  types.String `tfsdk:"door"`
	Label types.String `tfsdk:"label"`
}

func (*locker) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"site":  schema.StringAttribute{Required: true, PlanModifiers: []planmodifier.String{stringplanmodifier.RequiresReplace()}},
		"hall":  schema.StringAttribute{Required: true}, // want `warning: .*"hall" tells Read and Delete which object is meant`
		"door":  schema.StringAttribute{Required: true}, // want `warning: .*"door" changes in place, but Update sends only its prior value`
		"label": schema.StringAttribute{Required: true},
	}
}

func (m lockerModel) key() string {
	return m.Site.ValueString() + m.Hall.ValueString() + m.Door.ValueString() + m.Label.ValueString()
}

func (r *locker) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan lockerModel
	req.Plan.Get(ctx, &plan)
	r.Client.Create(api.Widget{Name: plan.key()})
}

func (r *locker) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	var state lockerModel
	req.State.Get(ctx, &state)
	r.Client.Get(state.key())
}

func (r *locker) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	var plan, state lockerModel
	req.Plan.Get(ctx, &plan)
	req.State.Get(ctx, &state)
	wanted := api.Widget{Slug: plan.Door.ValueString(), Name: plan.Label.ValueString()}
	// The label is renamed: both of its values are sent.
	r.Client.Attach(plan.Hall.ValueString()+state.Door.ValueString()+state.Label.ValueString(), wanted.Name)
}

func (r *locker) Delete(ctx context.Context, req resource.DeleteRequest, resp *resource.DeleteResponse) {
	var state lockerModel
	req.State.Get(ctx, &state)
	r.Client.Delete(state.key())
}

type parcel struct{ base.Resource }

type parcelModel struct {
	Name types.String `tfsdk:"name"`
	Note types.String `tfsdk:"note"`
}

func (*parcel) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"name": schema.StringAttribute{Required: true},
		"note": schema.StringAttribute{Required: true}, // want `warning: .*"note" changes in place and Create sends it, but Update never does`
	}
}

func (r *parcel) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan parcelModel
	req.Plan.Get(ctx, &plan)
	var body bytes.Buffer
	api.MarshalTo(&body, &api.Widget{Name: plan.Name.ValueString(), Note: plan.Note.ValueString()})
	r.Client.Post(body.String(), nil)
}

func (r *parcel) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	var plan parcelModel
	req.Plan.Get(ctx, &plan)
	var body bytes.Buffer
	api.MarshalTo(&body, &api.Widget{Name: plan.Name.ValueString(), Note: plan.Name.ValueString()})
	r.Client.Post(body.String(), nil)
}

// A dimmer steers whichever lamp it is pointed at.
type dimmer struct{ base.Resource }

type dimmerModel struct {
	Lamp types.String `tfsdk:"lamp"`
}

func (*dimmer) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{"lamp": schema.StringAttribute{Required: true}}
}

func (r *dimmer) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var m dimmerModel
	req.Plan.Get(ctx, &m)
	r.Client.Post(m.Lamp.ValueString(), nil)
}

func (r *dimmer) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	var m dimmerModel
	req.State.Get(ctx, &m)
	r.Client.Get(m.Lamp.ValueString())
}

func (r *dimmer) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	var m dimmerModel
	req.Plan.Get(ctx, &m)
	r.Client.Post(m.Lamp.ValueString(), nil)
}

func (r *dimmer) Delete(ctx context.Context, req resource.DeleteRequest, resp *resource.DeleteResponse) {
	var m dimmerModel
	req.State.Get(ctx, &m)
	r.Client.Delete(m.Lamp.ValueString())
}
