package lostdiag

import (
	"context"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
)

func deed() *schema.Resource {
	return &schema.Resource{ReadContext: readDeed, Schema: map[string]*schema.Schema{"level": {Type: schema.TypeString, Computed: true}}}
}

func holderOf(client *api.Client, id string) (*api.Grant, error) {
	w, err := client.Get(id)
	if err != nil {
		return nil, err
	}
	return w.Owner, nil
}

func readDeed(_ context.Context, d *schema.ResourceData, meta any) (diags diag.Diagnostics) {
	holder, err := holderOf(meta.(*api.Client), d.Id())
	if err != nil {
		diags = append(diags, diag.FromErr(err)...) // want `warning: .*goes on after this error`
	}
	d.Set("level", holder.Level)
	return diags
}
