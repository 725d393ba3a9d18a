package leftunknown

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/api"
)

// The shortcut is for an object that exists, so Create never takes it.
type upserted struct{ interim }

func (r *upserted) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	r.upsert(ctx, req.Plan, &resp.State)
}

func (r *upserted) upsert(ctx context.Context, from tfsdk.Plan, to *tfsdk.State) {
	var plan model
	from.Get(ctx, &plan)
	if !plan.ID.IsNull() && !plan.ID.IsUnknown() {
		to.Set(ctx, plan)
		return
	}
	w, _ := r.Client.Create(api.Widget{})
	plan.ID, plan.Slug = types.StringValue(w.ID), types.StringValue(w.Slug)
	plan.Note, plan.Comment = types.StringValue(w.Note), types.StringPointerValue(w.Comment)
	to.Set(ctx, plan)
}
