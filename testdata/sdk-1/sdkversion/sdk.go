package sdkversion

import (
	"github.com/hashicorp/terraform-plugin-sdk/helper/schema"
)

func Disk() *schema.Resource {
	return &schema.Resource{
		Delete: schema.Noop,
		Schema: map[string]*schema.Schema{
			"size":       {Type: schema.TypeInt, Computed: true},
			"size_limit": {Type: schema.TypeInt, Optional: true},
			"serial":     {Type: schema.TypeString, Computed: true},
		},
		CustomizeDiff: func(d *schema.ResourceDiff, meta any) error {
			if err := d.SetNewComputed("serial"); err != nil {
				return err
			}
			return d.SetNewComputed("size") // want `warning: .*v1.17.2, SetNewComputed\("size"\) also drops the planned change to "size_limit"`
		},
	}
}
