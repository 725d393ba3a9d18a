package leftunknown

import (
	"context"
	"time"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/api"
	"example.test/current/base"
)

type report struct{ base.Resource }

type reportModel struct {
	ID   types.String `tfsdk:"id"`
	Name types.String `tfsdk:"name"`
	Note types.String `tfsdk:"note"`
	Made types.String `tfsdk:"made"`
}

func (*report) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	computed := schema.StringAttribute{Computed: true}
	resp.Schema.Attributes = map[string]schema.Attribute{
		"id": computed, "made": computed, "name": schema.StringAttribute{Required: true}, "note": schema.StringAttribute{Optional: true, Computed: true},
	}
}

func (m *reportModel) fill(w *api.Widget) {
	m.ID = types.StringValue(w.ID)
	if !m.Note.IsUnknown() {
		m.Note = types.StringValue(w.Note)
	}
	if made := time.Unix(int64(w.Revision), 0); !made.IsZero() {
		m.Made = types.StringValue(made.String())
	}
}

func (r *report) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan reportModel
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	w, _ := r.Client.Create(api.Widget{})
	plan.fill(w)
	resp.Diagnostics.Append(resp.State.Set(ctx, plan)...) // want `warning: .*"note" .* on some paths only; set it`
}

// The fault is the one that Create has.
func (r *report) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	var plan reportModel
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	w, _ := r.Client.Update(api.Widget{})
	plan.fill(w)
	resp.Diagnostics.Append(resp.State.Set(ctx, plan)...)
}

type awaited struct{ report }

func (*awaited) Update(context.Context, resource.UpdateRequest, *resource.UpdateResponse) {}

// If the wait fails, the object is tracked by its id.
func (r *awaited) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan reportModel
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	w, _ := r.Client.Create(api.Widget{})
	plan.ID = types.StringValue(w.ID)
	resp.Diagnostics.Append(resp.State.Set(ctx, plan)...)
	if _, err := r.Client.Get(w.ID); err != nil {
		resp.Diagnostics.AddError("waiting", err.Error())
		return
	}
	resp.Diagnostics.Append(resp.State.Set(ctx, reportModel{ID: plan.ID, Name: plan.Name})...)
}
