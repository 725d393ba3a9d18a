//go:build !bad

package readmissing

import (
	"errors"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
)

func flatten(d *schema.ResourceData, response *api.Widget) error {
	return errors.Join(d.Set("size", response.Size), d.Set("zone", response.Zone))
}
