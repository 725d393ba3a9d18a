package lostdiag

import (
	"context"
	"time"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

func awaitRunning(client *api.Client, id string) diag.Diagnostics {
	for range 3 {
		var diags diag.Diagnostics
		if _, err := client.Get(id); err == nil {
			return diags
		} else {
			diags = append(diags, diag.FromErr(err)...) // audit
		}
		time.Sleep(time.Second)
	}
	return diag.Errorf("it never started")
}

func Retried() *schema.Resource {
	return &schema.Resource{Schema: map[string]*schema.Schema{}, CreateContext: func(_ context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
		return awaitRunning(helpers.Client(meta), d.Id())
	}}
}
