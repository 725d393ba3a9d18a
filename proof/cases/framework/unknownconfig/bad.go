//go:build bad

package unknownconfig

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
)

func (notEmpty) ValidateString(_ context.Context, req validator.StringRequest, resp *validator.StringResponse) {
	if req.ConfigValue.ValueString() == "" {
		resp.Diagnostics.AddAttributeError(req.Path, "Empty value", "The value must not be empty.") // reported here
	}
}
