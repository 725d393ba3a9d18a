// Package replacement proves the rule replacement for the Plugin SDK.
package replacement

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
	"github.com/tfprovidervet/tfprovidervet/proof/sdkbase"
)

// Resource returns sdk_replacement.
func Resource() *schema.Resource {
	disk := &schema.Resource{Schema: map[string]*schema.Schema{"size": size}}
	return sdkbase.Widget{
		Schema: map[string]*schema.Schema{
			"disk": {Type: schema.TypeList, Required: true, ForceNew: true, MaxItems: 1, Elem: disk}, // reported here
		},
		Expand: expand,
	}.Resource()
}

func expand(d *schema.ResourceData, request *api.Widget) {
	if d.IsNewResource() { // a disk cannot be resized
		request.Size = int64(d.Get("disk.0.size").(int))
	}
}
