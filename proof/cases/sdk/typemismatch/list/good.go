//go:build !bad

package list

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
)

func flatten(d *schema.ResourceData, response *api.Widget) error {
	addresses := schema.NewSet(schema.HashString, nil)
	for _, address := range response.Addresses {
		addresses.Add(address)
	}
	return d.Set("addresses", addresses.List())
}
