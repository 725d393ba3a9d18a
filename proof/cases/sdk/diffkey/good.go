//go:build !bad

package diffkey

import "github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

var zone = &schema.Schema{Type: schema.TypeString, Optional: true, Computed: true}
