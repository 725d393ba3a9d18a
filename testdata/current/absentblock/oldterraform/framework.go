package oldterraform

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/planmodifier"

	"example.test/current/base"
)

type widget struct{ base.Resource }

type planNull struct{ base.Described }

func (planNull) PlanModifyObject(_ context.Context, req planmodifier.ObjectRequest, resp *planmodifier.ObjectResponse) {
	if req.ConfigValue.IsNull() {
		resp.PlanValue = req.ConfigValue
	}
}

type idle struct{ base.Described }

func (idle) PlanModifyObject(context.Context, planmodifier.ObjectRequest, *planmodifier.ObjectResponse) {
}

func (*widget) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Blocks = map[string]schema.Block{
		"bare":  schema.SingleNestedBlock{},                                             // want `error: .*removing the block "bare"`
		"idle":  schema.SingleNestedBlock{PlanModifiers: []planmodifier.Object{idle{}}}, // want `error: .*removing the block "idle"`
		"cured": schema.SingleNestedBlock{PlanModifiers: []planmodifier.Object{planNull{}}},
	}
}
