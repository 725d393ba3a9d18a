package notfound

import (
	"context"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

type asDataSource struct{}

// The failing way is for the data source that shares this Read.
func SharedWithDataSource() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"name": helpers.Required(schema.TypeString)},
		Create: schema.Noop,
		Delete: func(d *schema.ResourceData, meta any) error { return helpers.Client(meta).Delete(d.Id()) },
		ReadContext: func(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
			_, err := helpers.Client(meta).Get(d.Id())
			if api.IsNotFound(err) {
				d.SetId("") // audit
				if ctx.Value(asDataSource{}) == nil {
					return nil
				}
			}
			return diag.FromErr(err)
		},
	}
}
