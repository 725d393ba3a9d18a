package lostdiag

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"os"
	"strconv"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/validation"

	"example.test/current/api"
	"example.test/current/helpers"
	"example.test/current/lostdiag/shared"
)

type union interface {
	FromText(string) error
	Exchange(request string, answer *string) error
}

var payload union

func infallible() error { return nil }

func encode(v any) error {
	if _, err := json.Marshal(v); err != nil {
		return fmt.Errorf("encoding: %w", err)
	}
	return nil
}

func Unlikely() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{
			"name": helpers.Required(schema.TypeString),
			"tier": {Type: schema.TypeString, Required: true, ValidateFunc: validation.StringInSlice([]string{"hot", "cold"}, false)},
		},
		CreateContext: func(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
			name := d.Get("name").(string)
			if err := infallible(); err != nil {
				diag.FromErr(err) // audit
			}
			if err := d.Set("name", name); err != nil {
				diag.FromErr(err) // audit
			}
			if err := encode(name); err != nil {
				diag.FromErr(err) // audit
			}
			if err := payload.FromText(name); err != nil {
				diag.FromErr(err) // audit
			}
			if _, err := base64.StdEncoding.DecodeString(name); err != nil {
				diag.FromErr(err) // want `warning: .*built and dropped`
			}
			var answer string
			payload.Exchange(name, &answer)
			if _, err := strconv.Atoi(answer); err != nil {
				diag.FromErr(err) // audit
			}
			if d.Get("tier") == "frozen" {
				diag.Errorf("no longer offered") // audit
			}
			if w, err := helpers.Client(meta).Get(name); err == nil {
				if err := api.HashOf(w); err != nil {
					diag.FromErr(err) // audit
				}
			}
			if _, err := os.Hostname(); err != nil {
				diag.FromErr(err) // want `warning: .*built and dropped`
			}
			if err := helpers.Client(meta).Attach(name, "disk"); err != nil {
				diag.Errorf("attaching") // audit
				return diag.FromErr(err)
			}
			return nil
		},
		DeleteContext: func(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
			return shared.Complain(helpers.Client(meta).Delete(d.Id())) // want `error: .*built and dropped`
		},
	}
}
