//go:build bad

package parsed

import (
	"context"
	"time"

	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
)

func (duration) ValidateString(_ context.Context, req validator.StringRequest, resp *validator.StringResponse) {
	if _, err := time.ParseDuration(req.ConfigValue.ValueString()); err != nil { // reported here
		resp.Diagnostics.AddAttributeError(req.Path, "Invalid duration", err.Error())
	}
}
