//go:build bad

package stalecomputed

import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

func resourceWidget() *schema.Resource {
	return base.Resource()
}
