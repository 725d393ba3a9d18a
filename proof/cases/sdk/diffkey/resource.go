// Package diffkey proves the rule diffkey for the Plugin SDK.
package diffkey

import (
	"context"
	"strings"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/sdkbase"
)

// Resource returns sdk_diffkey.
func Resource() *schema.Resource {
	r := sdkbase.Widget{Schema: map[string]*schema.Schema{"zone": zone}}.Resource()
	r.CustomizeDiff = ignoreCase
	return r
}

func ignoreCase(_ context.Context, d *schema.ResourceDiff, _ any) error {
	if before, after := d.GetChange("zone"); d.Id() != "" && strings.EqualFold(before.(string), after.(string)) {
		return d.Clear("zone") // reported here
	}
	return nil
}
