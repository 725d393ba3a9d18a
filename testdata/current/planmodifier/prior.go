package planmodifier

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/planmodifier"

	"example.test/current/base"
)

type pinned struct{ base.Resource }

type keep struct {
	base.Described
	immutable bool
}

func (k keep) PlanModifyString(_ context.Context, req planmodifier.StringRequest, resp *planmodifier.StringResponse) {
	switch {
	case req.PlanValue.IsUnknown() && k.immutable:
		resp.PlanValue = req.StateValue
	case req.PlanValue.IsUnknown():
		resp.PlanValue = req.StateValue // want `error: .*"host" is planned unchanged .*\(likewise "user"\)`
	case k.immutable && !req.PlanValue.Equal(req.StateValue):
		resp.Diagnostics.AddError("it cannot change", "")
	}
}

func (*pinned) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	with := func(k keep) schema.Attribute {
		return schema.StringAttribute{Optional: true, Computed: true, PlanModifiers: []planmodifier.String{k}}
	}
	resp.Schema.Attributes = map[string]schema.Attribute{"host": with(keep{}), "user": with(keep{}), "zone": with(keep{immutable: true})}
}
