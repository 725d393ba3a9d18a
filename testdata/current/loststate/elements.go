package loststate

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/objectplanmodifier"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/planmodifier"

	"example.test/current/base"
)

// A change inside an element replaces the whole, so no change of a colour leads to the empty Update.
type banner struct{ base.Resource }

func (*banner) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Blocks = map[string]schema.Block{"stripe": schema.ListNestedBlock{NestedObject: schema.NestedBlockObject{
		PlanModifiers: []planmodifier.Object{objectplanmodifier.RequiresReplace()},
		Attributes:    map[string]schema.Attribute{"colour": schema.StringAttribute{Required: true}},
	}}}
}

func (*banner) Create(_ context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	resp.State.Raw = req.Plan.Raw
}

func (*banner) Update(context.Context, resource.UpdateRequest, *resource.UpdateResponse) {}
