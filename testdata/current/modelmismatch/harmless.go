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

type meter struct{ base.Resource }

func (*meter) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"ports": schema.ListAttribute{Computed: true, ElementType: types.Int64Type},
		"tags":  schema.ListAttribute{Optional: true, ElementType: types.StringType},
	}
}

func (r *meter) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	var asMap types.Map
	if !req.State.GetAttribute(ctx, path.Root("tags"), &asMap).HasError() {
		return
	}
	var state struct {
		Ports types.List `tfsdk:"ports"`
		Tags  types.List `tfsdk:"tags"`
	}
	w, _ := r.Client.Get("")
	state.Ports = types.ListValueMust(types.Int32Type, []attr.Value{types.Int32Value(80)})
	if len(w.Tags) > 0 {
		state.Tags, _ = types.ListValueFrom(ctx, types.StringType, w.Tags) // want `warning: .*"tags" can be saved as a zero list`
	}
	resp.Diagnostics.Append(resp.State.Set(ctx, state)...)
}
