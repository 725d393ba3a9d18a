package nullcheck

import (
	"context"
	"log"
	"reflect"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/base"
)

type kite struct{ base.Resource }

type kiteTail struct {
	Length types.Int64 `tfsdk:"length"`
}

func (*kite) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	tail := schema.SingleNestedAttribute{Optional: true, Attributes: map[string]schema.Attribute{"length": schema.Int64Attribute{Required: true}}}
	resp.Schema.Attributes = map[string]schema.Attribute{"tail": tail, "spare": tail}
}

func (*kite) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan struct {
		Tail  *kiteTail `tfsdk:"tail"`
		Spare *kiteTail `tfsdk:"spare"`
	}
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	if !reflect.ValueOf(plan.Tail).IsZero() {
		log.Print(plan.Tail.Length)
	}
	log.Print(plan.Spare.Length) // want `warning: .*"spare" is null in Create`
}
