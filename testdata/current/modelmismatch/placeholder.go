package modelmismatch

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/base"
)

type barge struct{ base.Resource }

type bargeModel struct {
	Crew types.Set `tfsdk:"crew"`
}

func (*barge) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{"crew": schema.SetAttribute{Computed: true, ElementType: types.StringType}}
}

func (r *barge) load(ctx context.Context, resp *resource.ReadResponse) (model bargeModel) {
	w, err := r.Client.Get("")
	if err != nil {
		resp.Diagnostics.AddError("no barge", err.Error())
		return model
	}
	model.Crew, _ = types.SetValueFrom(ctx, types.StringType, w.MemberIDs)
	return model
}

func (r *barge) Read(ctx context.Context, _ resource.ReadRequest, resp *resource.ReadResponse) {
	resp.Diagnostics.Append(resp.State.Set(ctx, r.load(ctx, resp))...)
}
