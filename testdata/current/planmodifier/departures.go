package planmodifier

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/planmodifier"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/base"
)

type ferry struct{ base.Resource }

// frozen keeps the prior value of a ferry that is moored.
type frozen struct {
	base.Described
	sparesCreate, sparesRemoval bool
}

func (f frozen) PlanModifyString(ctx context.Context, req planmodifier.StringRequest, resp *planmodifier.StringResponse) {
	var moored types.Bool
	req.Plan.GetAttribute(ctx, path.Root("moored"), &moored)
	switch {
	case !moored.ValueBool(), f.sparesCreate && req.StateValue.IsNull(), f.sparesRemoval && req.ConfigValue.IsNull():
	case f.sparesCreate:
		resp.PlanValue = req.StateValue // want `error: .*"route" keeps its prior value when it is taken out`
	default:
		resp.PlanValue = req.StateValue // want `error: .*"port" is planned as its prior value in a create too`
	}
}

type headcount struct {
	base.Described
	careful bool
}

func (h headcount) PlanModifyInt64(ctx context.Context, req planmodifier.Int64Request, resp *planmodifier.Int64Response) {
	var crew types.Set
	req.Plan.GetAttribute(ctx, path.Root("crew"), &crew)
	switch {
	case h.careful && crew.IsUnknown():
		resp.PlanValue = types.Int64Unknown()
	case len(crew.Elements()) > 0:
		resp.PlanValue = types.Int64Value(int64(len(crew.Elements())))
	default:
		resp.PlanValue = types.Int64Value(1) // want `error: .*"berths" is planned from "crew" while that is not known yet.*then \(planmodifier\)$`
	}
}

func (*ferry) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	kept := func(f frozen) schema.Attribute {
		return schema.StringAttribute{Optional: true, PlanModifiers: []planmodifier.String{f}}
	}
	counted := func(h headcount) schema.Attribute {
		return schema.Int64Attribute{Computed: true, PlanModifiers: []planmodifier.Int64{h}}
	}
	resp.Schema.Attributes = map[string]schema.Attribute{
		"moored": schema.BoolAttribute{Required: true},
		"port":   kept(frozen{}),
		"route":  kept(frozen{sparesCreate: true}),
		"flag":   kept(frozen{sparesCreate: true, sparesRemoval: true}),
		"crew":   schema.SetAttribute{Optional: true, ElementType: types.StringType},
		"berths": counted(headcount{}),
		"meals":  counted(headcount{careful: true}),
	}
}
