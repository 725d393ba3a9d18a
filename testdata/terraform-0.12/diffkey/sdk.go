package diffkey

import (
	"github.com/hashicorp/terraform/helper/customdiff"
	"github.com/hashicorp/terraform/helper/schema"
)

func clearOrder(d *schema.ResourceDiff, meta any) error {
	if err := d.Clear("computed"); err != nil {
		return err
	}
	return d.Clear("plain") // want `error: acme_net: Clear\("plain"\) fails the plan`
}

func Provider() *schema.Provider {
	return &schema.Provider{ResourcesMap: map[string]*schema.Resource{"acme_net": {
		Delete:        schema.Noop,
		CustomizeDiff: customdiff.All(clearOrder),
		Schema:        map[string]*schema.Schema{"plain": {Type: schema.TypeString, Optional: true}, "computed": {Type: schema.TypeString, Computed: true}},
	}}}
}
