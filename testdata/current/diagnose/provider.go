// Package diagnose registers resources that have no names in their own package.
package diagnose

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/diagnose/widgets"
)

func Provider() *schema.Provider {
	return &schema.Provider{ResourcesMap: map[string]*schema.Resource{"shop_crate": widgets.Crate(), "shop_shelf": widgets.Shelf()}}
}
