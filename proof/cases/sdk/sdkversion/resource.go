// Package sdkversion proves the rule sdkversion for the Plugin SDK.
package sdkversion

import (
	"context"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/customdiff"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
	"github.com/tfprovidervet/tfprovidervet/proof/sdkbase"
)

// Resource returns sdk_sdkversion.
func Resource() *schema.Resource {
	r := sdkbase.Widget{
		Schema:  map[string]*schema.Schema{"revision": {Type: schema.TypeInt, Computed: true}},
		Flatten: func(d *schema.ResourceData, response *api.Widget) error { return d.Set("revision", response.Revision) },
	}.Resource()
	r.CustomizeDiff = customdiff.ComputedIf("revision", anyChange)
	return r
}

func anyChange(_ context.Context, d *schema.ResourceDiff, _ any) bool {
	return len(d.GetChangedKeysPrefix("")) > 0 // reported here
}
