//go:build !bad

package configoverwrite

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
)

func flatten(d *schema.ResourceData, response *api.Widget) error {
	if d.Get("image").(string) == "latest" {
		return nil
	}
	return d.Set("image", response.Image)
}
