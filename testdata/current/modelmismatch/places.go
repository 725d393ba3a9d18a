package modelmismatch

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/base"
)

type ledger struct{ base.Resource }

type ledgerEntry struct { // want `error: .*has nothing for "memo"`
	Sum types.Int64 `tfsdk:"sum"`
}

type ledgerModel struct {
	ID      types.Int64   `tfsdk:"id"`
	Entries []ledgerEntry `tfsdk:"entries"`
}

func (*ledger) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"id": schema.Int64Attribute{Computed: true},
		"entries": schema.ListNestedAttribute{Computed: true, NestedObject: schema.NestedAttributeObject{Attributes: map[string]schema.Attribute{
			"sum": schema.Int64Attribute{Computed: true}, "memo": schema.StringAttribute{Computed: true},
		}}},
	}
}

func (r *ledger) ImportState(ctx context.Context, req resource.ImportStateRequest, resp *resource.ImportStateResponse) {
	resource.ImportStatePassthroughID(ctx, path.Root("id"), req, resp) // want `error: .*the import saves a string in "id", .*; parse the id`
}

func (r *ledger) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	var state ledgerModel
	resp.Diagnostics.Append(req.State.Get(ctx, &state)...)
	w, _ := r.Client.Get("")
	state.Entries = []ledgerEntry{{types.Int64Value(int64(w.Size))}}
	resp.Diagnostics.Append(resp.State.Set(ctx, state)...)
}

type survey struct{ base.Resource }

type surveyPoint struct {
	Label string // audit
}

var labelled = map[string]schema.Attribute{"label": schema.StringAttribute{Required: true}}

func (*survey) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"origin":  schema.SingleNestedAttribute{Required: true, Attributes: labelled},
		"corners": schema.ListNestedAttribute{Required: true, NestedObject: schema.NestedAttributeObject{Attributes: labelled}},
	}
}

func (r *survey) ModifyPlan(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	var plan *struct {
		Origin *struct {
			Label types.String `tfsdk:"label"`
		} `tfsdk:"origin"`
		Corners types.List `tfsdk:"corners"`
	}
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...) // audit
}

func (r *survey) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var corners types.List
	resp.Diagnostics.Append(req.Plan.GetAttribute(ctx, path.Root("corners"), &corners)...)
	var points []surveyPoint
	corners.ElementsAs(ctx, &points, false)
	none, diags := types.ListValueFrom(ctx, types.ObjectType{AttrTypes: map[string]attr.Type{"label": types.StringType}}, []surveyPoint{})
	resp.Diagnostics.Append(diags...)
	resp.Diagnostics.Append(resp.State.SetAttribute(ctx, path.Root("corners"), none)...)
}
