//go:build !bad

package removed

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource/schema/planmodifier"
)

var modifiers = []planmodifier.Object{nullWhenAbsent{}}

type nullWhenAbsent struct{}

func (nullWhenAbsent) Description(context.Context) string { return "null when left out" }

func (v nullWhenAbsent) MarkdownDescription(ctx context.Context) string { return v.Description(ctx) }

func (nullWhenAbsent) PlanModifyObject(_ context.Context, req planmodifier.ObjectRequest, resp *planmodifier.ObjectResponse) {
	if req.ConfigValue.IsNull() {
		resp.PlanValue = req.ConfigValue
	}
}
