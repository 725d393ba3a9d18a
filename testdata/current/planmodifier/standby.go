package planmodifier

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/planmodifier"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/base"
)

type dialled struct{ base.Resource }

// One missing guard lets an unknown reach both assignments.
type standby struct {
	base.Described
	sticky bool
}

func (f standby) PlanModifyString(_ context.Context, req planmodifier.StringRequest, resp *planmodifier.StringResponse) {
	if !req.PlanValue.IsUnknown() {
		return
	}
	if f.sticky {
		resp.PlanValue = req.StateValue // want `error: .*"line" is planned unchanged .*\(likewise "tone"\)`
	} else {
		resp.PlanValue = types.StringValue("pulse")
	}
}

func (*dialled) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"line": schema.StringAttribute{Optional: true, Computed: true, PlanModifiers: []planmodifier.String{standby{sticky: true}}},
		"tone": schema.StringAttribute{Optional: true, Computed: true, PlanModifiers: []planmodifier.String{standby{}}},
	}
}
