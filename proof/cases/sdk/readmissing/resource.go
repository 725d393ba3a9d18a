// Package readmissing proves the rule readmissing for the Plugin SDK.
package readmissing

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
	"github.com/tfprovidervet/tfprovidervet/proof/sdkbase"
)

// Resource returns sdk_readmissing.
func Resource() *schema.Resource {
	r := sdkbase.Widget{
		Schema: map[string]*schema.Schema{
			"size": {Type: schema.TypeInt, Required: true},
			"zone": {Type: schema.TypeString, Required: true, ForceNew: true}, // reported here
		},
		Expand: expand, Flatten: flatten,
	}.Resource()
	r.Importer = &schema.ResourceImporter{StateContext: schema.ImportStatePassthroughContext}
	return r
}

func expand(d *schema.ResourceData, request *api.Widget) {
	request.Size, request.Zone = int64(d.Get("size").(int)), d.Get("zone").(string)
}
