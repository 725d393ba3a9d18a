package replacement

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/planmodifier"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringplanmodifier"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"

	"example.test/current/api"
	"example.test/current/base"
)

type notNull struct{ base.Described }

func (notNull) ValidateString(_ context.Context, req validator.StringRequest, resp *validator.StringResponse) {
	if req.ConfigValue.IsNull() {
		resp.Diagnostics.AddError("It is needed", "")
	}
}

// A harbour's code is always configured, and so never unknown in an update.
type harbour struct{ base.Resource }

func (*harbour) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"name": schema.StringAttribute{Required: true},
		"code": schema.StringAttribute{
			Optional: true, Computed: true, Validators: []validator.String{notNull{}}, PlanModifiers: []planmodifier.String{stringplanmodifier.RequiresReplace()},
		},
	}
}

func (r *harbour) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	r.Client.Update(api.Widget{})
}
