package leftunknown

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework-validators/stringvalidator"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/api"
	"example.test/current/base"
)

type lease struct{ base.Resource }

type leaseModel struct {
	Name    types.String `tfsdk:"name"`
	Owner   types.String `tfsdk:"owner"`
	OwnerID types.String `tfsdk:"owner_id"`
	Slug    types.String `tfsdk:"slug"`
	Note    types.String `tfsdk:"note"`
	Image   types.String `tfsdk:"image"`
}

func (*lease) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	either := schema.StringAttribute{Optional: true, Computed: true}
	owner := either
	owner.Validators = []validator.String{stringvalidator.ExactlyOneOf(path.MatchRoot("owner_id"))}
	resp.Schema.Attributes = map[string]schema.Attribute{
		"name": schema.StringAttribute{Required: true}, "slug": schema.StringAttribute{Computed: true},
		"owner": owner, "owner_id": either, "note": either, "image": either,
	}
}

func (r *lease) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan leaseModel
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	w, _ := r.Client.Create(api.Widget{})
	if plan.Owner.IsUnknown() {
		plan.Owner = types.StringValue(w.Name)
	} else {
		plan.OwnerID = types.StringValue(w.ID)
	}
	if !plan.Name.IsNull() {
		plan.Slug = types.StringValue(w.Slug)
	}
	if !plan.Note.IsUnknown() {
		plan.Note = types.StringValue(w.Note)
	}
	if w.Image != "" { // the server may always fill it in
		plan.Image = types.StringValue(w.Image)
	}
	resp.Diagnostics.Append(resp.State.Set(ctx, plan)...) // want `warning: .*"note" .* on some paths only; set it`
}

// Terraform does not call Update when nothing has changed.
func (r *lease) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	var plan, state leaseModel
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	resp.Diagnostics.Append(req.State.Get(ctx, &state)...)
	if plan.Name.Equal(state.Name) && plan.Owner.Equal(state.Owner) && plan.OwnerID.Equal(state.OwnerID) && plan.Note.Equal(state.Note) && plan.Image.Equal(state.Image) {
		resp.Diagnostics.Append(resp.State.Set(ctx, plan)...)
		return
	}
	resp.Diagnostics.Append(resp.State.Set(ctx, leaseModel{Name: plan.Name})...)
}
