package lostdiag

import (
	"context"
	"encoding/json"
	"log"
	"strconv"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
	"example.test/current/helpers"
)

func Converted() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"labels": helpers.Required(schema.TypeString)},
		CreateContext: func(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
			var labels map[string]string
			if err := json.Unmarshal([]byte(d.Get("labels").(string)), &labels); err != nil {
				diag.FromErr(err) // want `warning: .*built and dropped`
			}
			text, err := json.Marshal(labels)
			if err != nil {
				diag.FromErr(err) // audit
			}
			if _, err := helpers.Client(meta).Create(api.Widget{Note: string(text)}); err != nil {
				diag.FromErr(err) // want `error: .*built and dropped`
			}
			return nil
		},
		ReadContext: func(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
			var diags diag.Diagnostics
			number, err := strconv.Atoi(d.Id())
			if err != nil {
				diags = append(diags, diag.FromErr(err)...) // audit
			}
			w, err := helpers.Client(meta).Get(strconv.Itoa(number))
			if err != nil {
				diags = append(diags, diag.FromErr(err)...) // want `error: .*never reaches Terraform`
				return nil
			}
			size, err := strconv.Atoi(w.Note)
			if err != nil {
				diag.FromErr(err) // audit
			}
			log.Print(size)
			return nil
		},
	}
}
