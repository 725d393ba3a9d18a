package updateignored

import (
	"context"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

func requiredParts() map[string]*schema.Schema {
	return map[string]*schema.Schema{"image": helpers.Required(schema.TypeString), "size": helpers.Required(schema.TypeInt), "name": helpers.Required(schema.TypeString)}
}

// One test for changes lacks two attributes.
func ShortTest() *schema.Resource {
	return sized(requiredParts(), func(d *schema.ResourceData, meta any) error {
		if !d.HasChange("name") {
			return nil
		}
		_, err := helpers.Client(meta).Update(api.Widget{
			Name:  d.Get("name").(string),
			Image: d.Get("image").(string), // want `warning: .*Update sends "image" only when .*likewise "size"`
			Size:  d.Get("size").(int),
		})
		return err
	})
}

// The missing return is lostdiag's to report.
func DroppedRefusal() *schema.Resource {
	r := sized(requiredParts(), nil)
	r.UpdateContext = func(_ context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
		if d.HasChangesExcept("name") {
			diag.Errorf("a widget can only be renamed")
		}
		return diag.FromErr(helpers.Client(meta).Attach(d.Id(), d.Get("name").(string)))
	}
	return r
}

// A finding lies at the declaration, not in the loop that copies every attribute.
func Copied() *schema.Resource {
	attributes := map[string]*schema.Schema{}
	for key, attribute := range map[string]*schema.Schema{
		"zone": helpers.Required(schema.TypeString), // want `error: .*"zone" changes in place`
	} {
		attributes[key] = attribute
	}
	return renamed(attributes, "zone")
}
