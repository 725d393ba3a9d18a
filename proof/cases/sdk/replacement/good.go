//go:build !bad

package replacement

import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

var size = &schema.Schema{Type: schema.TypeInt, Required: true, ForceNew: true}
