//go:build !bad

package nilblock

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
)

func expand(d *schema.ResourceData, request *api.Widget) {
	for _, element := range d.Get("backup").([]any) {
		backup, ok := element.(map[string]any)
		if !ok {
			continue
		}
		request.Backup = &api.Backup{Schedule: backup["schedule"].(string)}
	}
}
