// Package configoverwrite proves the rule configoverwrite for the Plugin SDK.
package configoverwrite

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
	"github.com/tfprovidervet/tfprovidervet/proof/sdkbase"
)

// Resource returns sdk_configoverwrite.
func Resource() *schema.Resource {
	return sdkbase.Widget{
		Schema: map[string]*schema.Schema{"image": {Type: schema.TypeString, Required: true}},
		Expand: expand, Flatten: flatten,
	}.Resource()
}

func expand(d *schema.ResourceData, request *api.Widget) {
	if image := d.Get("image").(string); image != "latest" { // without one, the API takes the newest
		request.Image = image
	}
}
