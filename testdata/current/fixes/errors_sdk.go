package fixes

import (
	"context"
	"log"
	"os"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

func connect(token string) (*api.Client, diag.Diagnostics) {
	if token == "" {
		diag.Errorf("there is no token")
	}
	return new(api.Client), nil
}

func Dropping() *schema.Resource {
	return &schema.Resource{
		CreateContext: func(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
			w, err := helpers.Client(meta).Create(api.Widget{})
			if err != nil {
				diag.FromErr(err)
				return nil
			}
			d.SetId(w.ID)
			var diags diag.Diagnostics
			if w.Note != "" {
				diags = append(diags, diag.Diagnostic{Severity: diag.Warning, Summary: w.Note})
			}
			if err := helpers.Client(meta).Attach(w.ID, ""); err != nil {
				diag.Errorf("attaching: %v", err) // keep the warning
			}
			return diags
		},
		ReadContext: func(ctx context.Context, d *schema.ResourceData, meta any) (diags diag.Diagnostics) {
			w, err := helpers.Client(meta).Get(d.Id())
			if err != nil {
				diags = append(diags, diag.FromErr(err)...)
			}
			log.Print(w.Name)
			return diags
		},
		DeleteContext: func(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
			var diags diag.Diagnostics
			if err := helpers.Client(meta).Delete(d.Id()); err != nil {
				diags = append(diags, diag.FromErr(err)...)
			}
			return nil
		},
	}
}

func plain(err error) error {
	if err != nil {
		diag.FromErr(err) // left: the function cannot return it
	}
	return nil
}

func maybe(err error, verbose bool) diag.Diagnostics {
	if verbose {
		diag.FromErr(err) // left: err may be nil
	}
	diag.Errorf("always") // left: the rest would be dead
	log.Print("done")
	return nil
}

func GoingOn() *schema.Resource {
	return &schema.Resource{
		CreateContext: func(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
			w, err := helpers.Client(meta).Create(api.Widget{})
			if err != nil {
				return diag.FromErr(err)
			}
			if err := helpers.Client(meta).Attach(w.ID, ""); err != nil {
				diag.FromErr(err) // left: the widget would be orphaned
			}
			d.SetId(w.ID)
			return nil
		},
		ReadContext: func(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
			_, err := helpers.Client(meta).Get(d.Id())
			if err != nil {
				diag.FromErr(err) // left: a widget that is gone would stay in the state
			}
			if api.IsNotFound(err) {
				d.SetId("")
				return nil
			}
			return nil
		},
		DeleteContext: func(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
			err := helpers.Client(meta).Delete(d.Id())
			if api.IsNotFound(err) {
				diag.Errorf("it is gone already") // left: that is a success
				return nil
			}
			return diag.FromErr(err)
		},
	}
}

func Helped() *schema.Resource {
	return &schema.Resource{
		DeleteContext: func(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
			client, diags := connect(os.Getenv("TOKEN"))
			if diags.HasError() {
				return diags
			}
			err := client.Delete(d.Id())
			log.Print(plain(err))
			return maybe(err, os.Getenv("VERBOSE") != "")
		},
	}
}
