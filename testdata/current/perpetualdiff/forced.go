package perpetualdiff

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/customdiff"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/helpers"
)

func Forced() *schema.Resource {
	return &schema.Resource{
		Delete: schema.Noop,
		Schema: map[string]*schema.Schema{
			"always_run": helpers.Computed(schema.TypeString),
			"nonce":      {Type: schema.TypeString, Computed: true, Description: "Triggers an update each time."},
			"enforced":   helpers.Computed(schema.TypeBool),
		},
		CustomizeDiff: customdiff.All(
			helpers.Recompute("always_run"), // audit
			helpers.Recompute("nonce"),      // audit
			helpers.Recompute("enforced"),   // want `error: .*called in every plan`
		),
	}
}
