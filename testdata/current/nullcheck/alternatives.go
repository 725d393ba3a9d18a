package nullcheck

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"
	"github.com/hashicorp/terraform-plugin-framework/types/basetypes"

	"example.test/current/base"
)

// A voucher takes a code or a source.
type voucher struct{ base.Resource }

func (*voucher) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"code":   schema.StringAttribute{Optional: true},
		"source": schema.SingleNestedAttribute{Optional: true, Computed: true, Attributes: map[string]schema.Attribute{"level": schema.StringAttribute{Optional: true}}},
	}
}

func (r *voucher) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan struct {
		Code   types.String `tfsdk:"code"`
		Source types.Object `tfsdk:"source"`
	}
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	if plan.Code.IsNull() {
		resp.Diagnostics.Append(plan.Source.As(ctx, new(grant), basetypes.ObjectAsOptions{})...) // audit
	}
}
