package perpetualdiff

import (
	"time"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/retry"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

type route struct{ Next *hop }

type hop struct{ Name string }

func (h hop) fields() map[string]any { return map[string]any{"name": h.Name} }

func (r route) fields() map[string]any {
	fields := make(map[string]any)
	if r.Next != nil {
		fields["next"] = []any{r.Next.fields()}
	}
	return fields
}

type fetcher interface {
	Fetch(path string, into any) error
}

func Route() *schema.Resource {
	return &schema.Resource{
		Delete: schema.Noop,
		Schema: map[string]*schema.Schema{
			"next": {Type: schema.TypeList, Computed: true, Elem: &schema.Resource{Schema: map[string]*schema.Schema{"name": helpers.Computed(schema.TypeString)}}},
			"mirror": {Type: schema.TypeSet, Optional: true, Computed: true, Elem: &schema.Resource{Schema: map[string]*schema.Schema{
				"region": {Type: schema.TypeString, Required: true, DiffSuppressFunc: anyCase}, // never sent
			}}},
		},
		Create: func(d *schema.ResourceData, meta any) error {
			_, err := helpers.Client(meta).Create(api.Widget{})
			return err
		},
		Read: func(d *schema.ResourceData, meta any) error {
			found := &route{}
			err := retry.Retry(time.Minute, func() *retry.RetryError {
				if err := meta.(fetcher).Fetch(d.Id(), &found); err != nil {
					return retry.NonRetryableError(err)
				}
				return nil
			})
			if err != nil {
				return err
			}
			for key, value := range found.fields() {
				d.Set(key, value)
			}
			return nil
		},
	}
}
