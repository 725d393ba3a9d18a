//go:build bad

package perpetualdiff

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
)

func flatten(d *schema.ResourceData, response *api.Widget) error {
	return d.Set("zone", response.Zone)
}
