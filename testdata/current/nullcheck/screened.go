package nullcheck

import (
	"context"
	"log"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/api"
	"example.test/current/base"
)

type stove struct{ base.Resource }

type stovePart struct {
	Size types.String `tfsdk:"size"`
}

type stoveModel struct {
	Name  types.String `tfsdk:"name"`
	Door  *stovePart   `tfsdk:"door"`
	Flue  *stovePart   `tfsdk:"flue"`
	Shelf *stovePart   `tfsdk:"shelf"`
	Vent  *stovePart   `tfsdk:"vent"`
	Lid   *stovePart   `tfsdk:"lid"`
}

func (*stove) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	part := schema.SingleNestedAttribute{Optional: true, Attributes: map[string]schema.Attribute{"size": schema.StringAttribute{Required: true}}}
	resp.Schema.Attributes = map[string]schema.Attribute{
		"name": schema.StringAttribute{Required: true}, "door": part, "flue": part, "shelf": part, "vent": part, "lid": part,
	}
}

// Code out of sight that is told about a value may call a function only when the value is there.
func (*stove) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan stoveModel
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	log.Print(api.Pick(plan.Door == nil, func() string { return "" }, func() string { return plan.Door.Size.ValueString() }))
	api.OpenIf(plan.Name.ValueString() != "" && plan.Flue != nil).Then(func() { log.Print(plan.Flue.Size) })
	api.Provided(func() bool { return plan.Shelf != nil }, func() { log.Print(plan.Shelf.Size) })
	api.OpenIf(plan.Door != nil).Then(func() {
		log.Print(plan.Lid.Size) // want `warning: .*"lid" is null in Create`
	})
	api.Timed(plan.Name.ValueString(), func() error {
		log.Print(plan.Vent.Size) // want `warning: .*"vent" is null in Create`
		return nil
	})
}
