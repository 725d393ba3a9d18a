//go:build bad

package set

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
)

func flatten(d *schema.ResourceData, response *api.Widget) error {
	return d.Set("address", response.Addresses) // reported here
}
