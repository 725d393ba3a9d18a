package updateignored

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"
	"github.com/hashicorp/terraform-plugin-framework/types/basetypes"

	"example.test/current/base"
)

// The list of edits can hold more different values than are kept apart.
type loom struct{ base.Resource }

type loomModel struct {
	Warp types.Object `tfsdk:"warp"`
}

type warp struct {
	Yarn string `tfsdk:"yarn"`
}

type edit struct{ Value any }

func (*loom) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"warp": schema.SingleNestedAttribute{Required: true, Attributes: map[string]schema.Attribute{"yarn": schema.StringAttribute{Required: true}}},
	}
}

func (m loomModel) warp(ctx context.Context) *warp {
	var w warp
	m.Warp.As(ctx, &w, basetypes.ObjectAsOptions{})
	return &w
}

func (r *loom) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan loomModel
	req.Plan.Get(ctx, &plan)
	r.Client.Post(plan.warp(ctx), nil)
}

func (r *loom) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	w, _ := r.Client.Get("loom")
	resp.State.SetAttribute(ctx, path.Root("warp").AtName("yarn"), w.Name)
}

func (r *loom) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	var plan loomModel
	req.Plan.Get(ctx, &plan)
	var edits []edit
	if !plan.Warp.IsNull() {
		edits = append(edits, edit{plan.warp(ctx)})
	}
	for i := range 100 {
		if _, err := r.Client.Get("shuttle"); err == nil {
			edits = append(edits, edit{&[]int{i}})
		}
	}
	r.Client.Post(edits, nil)
}
