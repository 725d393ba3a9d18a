package unknownconfig

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"

	"example.test/current/base"
)

type plaque struct{ base.Resource }

func (*plaque) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"text": schema.StringAttribute{Required: true, Validators: []validator.String{literalOnly{}}},
	}
}

type literalOnly struct{ base.Described }

func (literalOnly) ValidateString(_ context.Context, req validator.StringRequest, resp *validator.StringResponse) {
	if req.ConfigValue.IsUnknown() {
		resp.Diagnostics.AddError("the text cannot be read", "") // audit
	}
}
