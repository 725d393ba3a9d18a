package diagnose

import (
	"context"
	"net/http"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/customdiff"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

func Provider() *schema.Provider {
	return &schema.Provider{ResourcesMap: map[string]*schema.Resource{"bakery_recipe": recipe(), "bakery_oven": oven()}}
}

func recipe() *schema.Resource {
	return &schema.Resource{
		Create: save, Update: save, Read: schema.Noop, Delete: schema.Noop,
		Schema: map[string]*schema.Schema{
			"flour":          {Type: schema.TypeString, Required: true},
			"newest_edition": {Type: schema.TypeInt, Computed: true},
		},
		CustomizeDiff: customdiff.ComputedIf("newest_edition", func(_ context.Context, d *schema.ResourceDiff, _ any) bool {
			return len(d.GetChangedKeysPrefix("")) > 0 // first: a fault of the SDK's version
		}),
	}
}

func save(d *schema.ResourceData, meta any) error {
	response, err := meta.(*http.Client).Get(d.Get("flour").(string))
	if err != nil {
		return err
	}
	d.SetId("1")
	return d.Set("newest_edition", int(response.ContentLength))
}

func oven() *schema.Resource {
	return &schema.Resource{
		Create: schema.Noop, Update: schema.Noop, Read: schema.Noop, Delete: schema.Noop,
		Schema: map[string]*schema.Schema{"recipe": {Type: schema.TypeList, Required: true, Elem: &schema.Resource{
			Schema: map[string]*schema.Schema{"edition": {Type: schema.TypeString, Required: true}},
		}}},
	}
}
