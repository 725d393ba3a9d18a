package missingid

import (
	"context"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

func rewords(reword func(*api.Widget, error) error) *schema.Resource {
	return &schema.Resource{Schema: attributes, CreateContext: func(_ context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
		w, err := helpers.Client(meta).Create(api.Widget{})
		if err != nil {
			return diag.FromErr(reword(w, err))
		}
		d.SetId(w.ID)
		return nil
	}}
}

func WrapsError() *schema.Resource { return rewords(api.Explain) }

func ReplacesError() *schema.Resource {
	return rewords(func(w *api.Widget, _ error) error { return api.Complaint(w) })
}
