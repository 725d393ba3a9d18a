// Package garden is a small provider with typical bugs, one resource for each SDK.
package garden

import (
	"context"
	"errors"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/terraform-provider-garden/client"
)

// Provider returns the part of the provider that is written with the Plugin SDK.
func Provider() *schema.Provider {
	return &schema.Provider{ResourcesMap: map[string]*schema.Resource{"garden_bed": resourceBed()}}
}

func resourceBed() *schema.Resource {
	return &schema.Resource{
		CreateContext: saveBed,
		ReadContext:   readBed,
		UpdateContext: saveBed,
		DeleteContext: schema.NoopContext,
		Schema: map[string]*schema.Schema{
			"name":     {Type: schema.TypeString, Required: true},
			"plants":   {Type: schema.TypeList, Optional: true, Elem: &schema.Schema{Type: schema.TypeString}},
			"revision": {Type: schema.TypeInt, Computed: true},
		},
	}
}

func saveBed(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
	request := client.Bed{ID: d.Id(), Name: d.Get("name").(string), Plants: map[string]int{}}
	for _, plant := range d.Get("plants").([]any) {
		request.Plants[plant.(string)]++
	}
	bed, err := meta.(*client.Client).SaveBed(request)
	if err != nil {
		return diag.FromErr(err)
	}
	d.SetId(bed.ID)
	return readBed(ctx, d, meta)
}

func readBed(_ context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
	bed, err := meta.(*client.Client).GetBed(d.Id())
	if errors.Is(err, client.ErrNotFound) {
		d.SetId("")
		return nil
	}
	if err != nil {
		return diag.FromErr(err)
	}
	var plants []string
	for plant := range bed.Plants {
		plants = append(plants, plant)
	}
	return diag.FromErr(errors.Join(
		d.Set("nmae", bed.Name),
		d.Set("plants", plants),
		d.Set("revision", bed.Revision),
	))
}
