package nullzero

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/api"
	"example.test/current/base"
)

type orchard struct{ base.Resource }

type orchardRow struct {
	Trees []string      `tfsdk:"trees"`
	Fence *orchardFence `tfsdk:"fence"`
}

type orchardFence struct {
	Posts []string `tfsdk:"posts"`
}

func (*orchard) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	list := schema.ListAttribute{Optional: true, ElementType: types.StringType}
	fence := schema.SingleNestedAttribute{Optional: true, Attributes: map[string]schema.Attribute{"posts": list}}
	row := schema.NestedAttributeObject{Attributes: map[string]schema.Attribute{"trees": list, "fence": fence}}
	resp.Schema.Attributes = map[string]schema.Attribute{"rows": schema.ListNestedAttribute{Required: true, NestedObject: row}}
}

func (row *orchardRow) refresh(w *api.Widget) {
	for i, tag := range w.Tags {
		if i >= len(row.Trees) {
			row.Trees = append(row.Trees, "")
		}
		row.Trees[i] = tag
	}
	if w.Enabled {
		if row.Fence == nil {
			row.Fence = new(orchardFence)
		}
		for i, id := range w.MemberIDs {
			if i >= len(row.Fence.Posts) {
				row.Fence.Posts = append(row.Fence.Posts, "")
			}
			row.Fence.Posts[i] = id
		}
	}
}

// A row is new only if the state lacks it. One that is there keeps its empty lists.
func (r *orchard) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	var state struct {
		Rows []orchardRow `tfsdk:"rows"`
	}
	req.State.Get(ctx, &state)
	w, _ := r.Client.Get("")
	for i := range w.Parts {
		if i >= len(state.Rows) {
			state.Rows = append(state.Rows, orchardRow{})
		}
		state.Rows[i].refresh(&w.Parts[i])
	}
	resp.State.Set(ctx, state)
}
