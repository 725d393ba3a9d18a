// Package updateignored proves the rule updateignored for the Plugin SDK.
package updateignored

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
	"github.com/tfprovidervet/tfprovidervet/proof/sdkbase"
)

// Resource returns sdk_updateignored.
func Resource() *schema.Resource {
	r := sdkbase.Widget{
		Schema: map[string]*schema.Schema{
			"note": {Type: schema.TypeString, Required: true}, // reported here
		},
		Expand:  func(d *schema.ResourceData, request *api.Widget) { request.Note = d.Get("note").(string) },
		Flatten: func(d *schema.ResourceData, response *api.Widget) error { return d.Set("note", response.Note) },
	}.Resource()
	r.UpdateContext = update
	return r
}
