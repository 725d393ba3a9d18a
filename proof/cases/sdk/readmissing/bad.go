//go:build bad

package readmissing

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
)

func flatten(d *schema.ResourceData, response *api.Widget) error {
	return d.Set("size", response.Size)
}
