package modelmismatch

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework-validators/listvalidator"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/base"
)

type tender struct{ base.Resource }

type tenderStop struct {
	Name types.String `tfsdk:"name"`
}

type tenderModel struct {
	Home     []tenderStop `tfsdk:"home"`
	Position *struct {
		Next tenderStop `tfsdk:"next"`
	} `tfsdk:"position"`
}

func (*tender) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	stop := map[string]schema.Attribute{"name": schema.StringAttribute{Optional: true}}
	resp.Schema.Attributes = map[string]schema.Attribute{
		"position": schema.SingleNestedAttribute{Computed: true, Attributes: map[string]schema.Attribute{
			"next": schema.SingleNestedAttribute{Optional: true, Attributes: stop},
		}},
	}
	resp.Schema.Blocks = map[string]schema.Block{"home": schema.ListNestedBlock{
		NestedObject: schema.NestedBlockObject{Attributes: stop},
		Validators:   []validator.List{listvalidator.IsRequired(), listvalidator.SizeAtMost(1)},
	}}
}

func (*tender) ValidateConfig(ctx context.Context, req resource.ValidateConfigRequest, resp *resource.ValidateConfigResponse) {
	var config tenderModel
	resp.Diagnostics.Append(req.Config.Get(ctx, &config)...)
}
