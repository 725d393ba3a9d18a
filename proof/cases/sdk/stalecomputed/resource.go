// Package stalecomputed proves the rule stalecomputed for the Plugin SDK.
package stalecomputed

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
	"github.com/tfprovidervet/tfprovidervet/proof/sdkbase"
)

var base = sdkbase.Widget{
	Schema: map[string]*schema.Schema{
		"revision": {Type: schema.TypeInt, Computed: true}, // reported here
	},
	Flatten: func(d *schema.ResourceData, response *api.Widget) error { return d.Set("revision", response.Revision) },
}

// Resource returns sdk_stalecomputed.
func Resource() *schema.Resource { return resourceWidget() }
