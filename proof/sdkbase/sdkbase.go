// Package sdkbase is a sound Plugin SDK resource for a widget with a name, which each case extends.
package sdkbase

import (
	"context"
	"errors"
	"maps"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
)

// Provider returns the provider "sdk".
func Provider(resources map[string]*schema.Resource) *schema.Provider {
	return &schema.Provider{
		ResourcesMap: resources,
		ConfigureContextFunc: func(context.Context, *schema.ResourceData) (any, diag.Diagnostics) {
			return api.NewClient(), nil
		},
	}
}

// A Widget holds what a case adds to the resource. Every field is optional.
type Widget struct {
	Schema map[string]*schema.Schema
	// Expand fills in the request of Create and Update.
	Expand func(*schema.ResourceData, *api.Widget)
	// Flatten stores the response in Read, with which Create and Update end.
	Flatten func(*schema.ResourceData, *api.Widget) error
}

// Resource returns the resource. A case may replace its callbacks.
func (w Widget) Resource() *schema.Resource {
	attributes := map[string]*schema.Schema{"name": {Type: schema.TypeString, Required: true}}
	maps.Copy(attributes, w.Schema)
	return &schema.Resource{Schema: attributes, CreateContext: w.create, ReadContext: w.read, UpdateContext: w.update, DeleteContext: remove}
}

func (w Widget) request(d *schema.ResourceData) api.Widget {
	request := api.Widget{ID: d.Id(), Name: d.Get("name").(string)}
	if w.Expand != nil {
		w.Expand(d, &request)
	}
	return request
}

func (w Widget) create(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
	made, err := meta.(*api.Client).Create(ctx, w.request(d))
	if err != nil {
		return diag.FromErr(err)
	}
	d.SetId(made.ID)
	return w.read(ctx, d, meta)
}

func (w Widget) read(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
	found, err := meta.(*api.Client).Get(ctx, d.Id())
	if errors.Is(err, api.ErrNotFound) && !d.IsNewResource() {
		d.SetId("")
		return nil
	}
	if err != nil {
		return diag.FromErr(err)
	}
	if w.Flatten != nil {
		if err := w.Flatten(d, found); err != nil {
			return diag.FromErr(err)
		}
	}
	return diag.FromErr(d.Set("name", found.Name))
}

func (w Widget) update(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
	if _, err := meta.(*api.Client).Update(ctx, w.request(d)); err != nil {
		return diag.FromErr(err)
	}
	return w.read(ctx, d, meta)
}

func remove(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
	return diag.FromErr(meta.(*api.Client).Delete(ctx, d.Id()))
}
