package missingid

import (
	"context"
	"fmt"
	"os"
	"reflect"
	"strings"
	"time"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/retry"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

var attributes = map[string]*schema.Schema{"image": helpers.Required(schema.TypeString)}

var read = helpers.Refresh(func(*api.Widget, *schema.ResourceData) {})

func OneBranch() *schema.Resource {
	return &schema.Resource{Schema: attributes, Read: read, Create: func(d *schema.ResourceData, meta any) error {
		w, err := helpers.Client(meta).Create(api.Widget{})
		if err != nil {
			return err
		}
		if d.Get("image").(string) == "stock" {
			return read(d, meta) // want `error: missingid.OneBranch: Create can return success here without having called SetId`
		}
		d.SetId(w.ID)
		return read(d, meta)
	}}
}

func WrongError() *schema.Resource {
	return &schema.Resource{Schema: attributes, CreateContext: func(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
		w, err := helpers.Client(meta).Create(api.Widget{})
		if err != nil {
			return diag.FromErr(err)
		}
		if other := helpers.Client(meta).Attach(w.ID, ""); other != nil {
			return diag.FromErr(err) // want `error: .*without having called SetId`
		}
		d.SetId(w.ID)
		return nil
	}}
}

func create(d *schema.ResourceData, meta any) error {
	var w *api.Widget
	var err error
	for range 10 {
		if d.Get("image") == "" {
			w, err = helpers.Client(meta).Create(api.Widget{})
		} else {
			w, err = helpers.Client(meta).Update(api.Widget{})
		}
		if err == nil {
			break
		}
	}
	if err != nil {
		return fmt.Errorf("creating: %w", err)
	}
	d.SetId(w.ID)
	return nil
}

// The id is set in a helper, whenever that does not fail.
func InHelper() *schema.Resource {
	return &schema.Resource{Schema: attributes, Read: read, CreateContext: func(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
		if diags := diag.FromErr(create(d, meta)); diags.HasError() {
			d.SetId("")
			return diags
		}
		return diag.FromErr(read(d, meta))
	}}
}

func InRetry() *schema.Resource {
	return &schema.Resource{Schema: attributes, CreateContext: func(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
		return diag.FromErr(retry.RetryContext(ctx, time.Minute, func() *retry.RetryError {
			if err := create(d, meta); err != nil {
				return retry.RetryableError(err)
			}
			return nil
		}))
	}}
}

var plugIn func(*schema.ResourceData)

func init() { plugIn, _ = reflect.ValueOf(os.Args).Interface().(func(*schema.ResourceData)) }

// What is done to the data out of sight may set the id.
func Escapes() *schema.Resource {
	return &schema.Resource{Schema: attributes, Create: func(d *schema.ResourceData, meta any) error {
		plugIn(d)
		return nil
	}}
}

func thenRead(read schema.ReadFunc) *schema.Resource {
	return &schema.Resource{Schema: attributes, Read: read, Create: func(d *schema.ResourceData, meta any) error {
		if err := create(d, meta); err != nil {
			return err
		}
		return read(d, meta)
	}}
}

func AnyError() *schema.Resource {
	return thenRead(func(d *schema.ResourceData, meta any) error {
		if _, err := helpers.Client(meta).Get(d.Id()); err != nil {
			d.SetId("") // want `warning: .*clears the id on any error`
		}
		return nil
	})
}

func Listing() *schema.Resource {
	return thenRead(func(d *schema.ResourceData, meta any) error {
		all, err := helpers.Client(meta).List()
		if err != nil {
			return err
		}
		for _, w := range all {
			if w.ID == d.Id() {
				return nil
			}
		}
		d.SetId("")
		return nil
	})
}

func Guarded() *schema.Resource {
	return thenRead(func(d *schema.ResourceData, meta any) error {
		_, err := helpers.Client(meta).Get(d.Id())
		if err != nil && !d.IsNewResource() {
			d.SetId("")
			return nil
		}
		return err
	})
}

func ClearedInUpdate() *schema.Resource {
	return &schema.Resource{Schema: attributes, Create: create, Update: func(d *schema.ResourceData, meta any) error {
		if _, err := helpers.Client(meta).Update(api.Widget{}); err != nil {
			d.SetId("") // want `error: .*Update clears the id after a failed call`
		}
		return nil
	}}
}

func findNamed(name func(*schema.ResourceData) string) schema.ReadFunc {
	return func(d *schema.ResourceData, meta any) error {
		all, err := helpers.Client(meta).List()
		if err != nil {
			return err
		}
		for _, w := range all {
			if w.Name == name(d) {
				return nil
			}
		}
		d.SetId("") // want `warning: missingid.CutName: .*a changed form of the name`
		return nil
	}
}

func CutName() *schema.Resource {
	return thenRead(findNamed(func(d *schema.ResourceData) string { return strings.Split(d.Get("image").(string), "@")[0] }))
}

// Taking the id apart gives back what went into it.
func CutID() *schema.Resource {
	read := findNamed(func(d *schema.ResourceData) string { return strings.Split(d.Id(), "/")[1] })
	return &schema.Resource{Schema: attributes, Read: read, Create: func(d *schema.ResourceData, meta any) error {
		d.SetId("images/" + d.Get("image").(string))
		return read(d, meta)
	}}
}

// Whether the id is set depends on the response alone.
func FromResponse() *schema.Resource {
	return &schema.Resource{Schema: attributes, Read: read, Create: func(d *schema.ResourceData, meta any) error {
		w, err := helpers.Client(meta).Create(api.Widget{})
		if err != nil {
			return err
		}
		for key, value := range w.Labels {
			if key == "id" {
				d.SetId(value)
			}
		}
		return read(d, meta)
	}}
}

func GivesUp() *schema.Resource {
	return &schema.Resource{Schema: attributes, Create: func(d *schema.ResourceData, meta any) error {
		w, err := helpers.Client(meta).Create(api.Widget{})
		if err != nil {
			return err
		}
		if w.Note == "rejected" {
			return err // audit
		}
		d.SetId(w.ID)
		return nil
	}}
}

// The second error alone does not clear the id.
func EarlierResponse() *schema.Resource {
	return thenRead(func(d *schema.ResourceData, meta any) error {
		w, err := helpers.Client(meta).Get(d.Id())
		if err != nil {
			return err
		}
		if _, err = helpers.Client(meta).GetOwner(d.Id()); err != nil && w == nil {
			d.SetId("")
			return nil
		}
		return err
	})
}

func ClearedFirst() *schema.Resource {
	return thenRead(func(d *schema.ResourceData, meta any) error {
		if _, err := helpers.Client(meta).Get(d.Id()); err != nil {
			d.SetId("")
			if !api.IsNotFound(err) {
				return err
			}
		}
		return nil
	})
}

func Recreated() *schema.Resource {
	return &schema.Resource{Schema: attributes, Create: create, Update: func(d *schema.ResourceData, meta any) error {
		d.SetId("")
		w, err := helpers.Client(meta).Create(api.Widget{})
		if err == nil && w.Note == "ready" {
			d.SetId(w.ID)
		}
		return err
	}}
}
