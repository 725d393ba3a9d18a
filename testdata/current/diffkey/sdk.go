package diffkey

import (
	"context"
	"os"

	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/customdiff"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/validation"

	"example.test/current/helpers"
)

func clearOrder(ctx context.Context, d *schema.ResourceDiff, meta any) error {
	if !d.HasChange("ranges") {
		return nil
	}
	return d.Clear("ranges") // want `error: diffkey.Plain: Clear\("ranges"\) fails the plan: it is not Computed`
}

func Plain() *schema.Resource {
	return &schema.Resource{Delete: schema.Noop, CustomizeDiff: customdiff.All(clearOrder), Schema: map[string]*schema.Schema{"ranges": helpers.ListOf(schema.TypeString)}}
}

// The same function is right for this resource.
func Computed() *schema.Resource {
	ranges := helpers.ListOf(schema.TypeString)
	ranges.Computed = true
	return &schema.Resource{Delete: schema.Noop, CustomizeDiff: clearOrder, Schema: map[string]*schema.Schema{"ranges": ranges}}
}

// Get gives nil for a key that the schema lacks, so this edit is never made.
func Probed() *schema.Resource {
	return &schema.Resource{Delete: schema.Noop, Schema: map[string]*schema.Schema{"name": helpers.Required(schema.TypeString)},
		CustomizeDiff: func(ctx context.Context, d *schema.ResourceDiff, meta any) error {
			if d.Get("tenant") != nil {
				return d.SetNew("tenant", "home")
			}
			return nil
		},
	}
}

func Keys() *schema.Resource {
	return &schema.Resource{
		Delete: schema.Noop,
		Schema: map[string]*schema.Schema{
			"name":    helpers.Required(schema.TypeString),
			"size":    helpers.Optional(schema.TypeInt),
			"zone":    helpers.Optional(schema.TypeString),
			"address": helpers.Computed(schema.TypeString),
			"maybe":   {Type: schema.TypeString, Optional: true, Computed: os.Getenv("COMPUTED") != ""},
			"disk":    helpers.Block(map[string]*schema.Schema{"serial": helpers.Computed(schema.TypeString)}),
		},
		CustomizeDiff: customdiff.Sequence(
			helpers.Recompute("address"),
			helpers.Recompute("maybe"),
			helpers.Recompute("adress"), // want `error: .*no such key; did you mean "address"\?`
			customdiff.ComputedIf("name", func(ctx context.Context, d *schema.ResourceDiff, meta any) bool { return true }), // want `warning: .*SetNewComputed\("name"\) does nothing, and its error is dropped`
			customdiff.ForceNewIfChange("size", func(_ context.Context, before, after, _ any) bool { return after.(int) < before.(int) }),
			func(ctx context.Context, d *schema.ResourceDiff, meta any) error {
				if err := d.Clear("disk.0.serial"); err != nil {
					return err
				}
				if err := d.Clear("disk.#"); err != nil { // want `error: .*an element or a count is never Computed`
					return err
				}
				return d.SetNew("disk.0.serial", "") // want `error: .*takes top-level keys only`
			},
			func(ctx context.Context, d *schema.ResourceDiff, meta any) error {
				if before, after := d.GetChange("size"); after.(int) < before.(int) {
					return d.ForceNew("size")
				}
				if d.HasChanges("name") {
					if err := d.ForceNew("name"); err != nil {
						return err
					}
					return d.ForceNew("zone") // want `error: .*ForceNew\("zone"\) fails the plan whenever that key has no change`
				}
				return nil
			},
		),
	}
}

func Nested() *schema.Resource {
	return &schema.Resource{Delete: schema.Noop, Schema: map[string]*schema.Schema{
		"disk": {Type: schema.TypeList, Optional: true, Elem: &schema.Resource{
			CustomizeDiff: helpers.Recompute("serial"), // want `warning: .*nested block "disk" never runs`
			Schema:        map[string]*schema.Schema{"serial": helpers.Computed(schema.TypeString)},
		}},
	}}
}

// With an open schema nothing is known of a key that is not listed.
func Open() *schema.Resource {
	return &schema.Resource{Delete: schema.Noop, CustomizeDiff: helpers.Recompute("any"), Schema: map[string]*schema.Schema{os.Getenv("KEY"): helpers.Computed(schema.TypeString)}}
}

// The call can never work, but the default and the validator keep a configuration from reaching it.
func Defaulted() *schema.Resource {
	return &schema.Resource{
		Delete: schema.Noop,
		Schema: map[string]*schema.Schema{"tier": {Type: schema.TypeString, Optional: true, Default: "free", ValidateFunc: validation.StringIsNotEmpty}},
		CustomizeDiff: func(ctx context.Context, d *schema.ResourceDiff, meta any) error {
			if d.Get("tier") == "" {
				d.SetNew("tier", "free") // want `warning: .*it is not Computed`
				return d.Clear("tier")
			}
			return nil
		},
	}
}
