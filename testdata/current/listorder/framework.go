package listorder

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/base"
)

type widget struct{ base.Resource }

type model struct {
	Labels  types.List `tfsdk:"labels"`
	Members []string   `tfsdk:"member_ids"`
	Names   types.Set  `tfsdk:"names"`
}

func (*widget) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"labels":     schema.ListAttribute{Required: true, ElementType: types.StringType},
		"member_ids": schema.ListAttribute{Required: true, ElementType: types.StringType},
		"names":      schema.SetAttribute{Required: true, ElementType: types.StringType},
	}
}

func (r *widget) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	w, _ := r.Client.Get("")
	var labels []attr.Value
	for key := range w.Labels {
		labels = append(labels, types.StringValue(key))
	}
	var state model
	state.Labels = types.ListValueMust(types.StringType, labels) // want `error: .*"labels" is filled by ranging`
	state.Names = types.SetValueMust(types.StringType, labels)
	all, _ := r.Client.List()
	var ids []string
	for _, member := range all {
		ids = append(ids, member.ID)
	}
	state.Members = ids // audit
	resp.Diagnostics.Append(resp.State.Set(ctx, &state)...)
}
