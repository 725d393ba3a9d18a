//go:build bad

package nested

import (
	"context"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

func planLabel(_ context.Context, d *schema.ResourceDiff, _ any) error {
	if d.HasChange("name") {
		return d.SetNewComputed("status.0.label") // reported here
	}
	return nil
}
