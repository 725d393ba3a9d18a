package unknownconfig

import (
	"context"

	"github.com/hashicorp/go-cty/cty"
	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/helpers"
)

func demands(at cty.Path) schema.ValidateRawResourceConfigFunc {
	return func(_ context.Context, req schema.ValidateResourceConfigFuncRequest, resp *schema.ValidateResourceConfigFuncResponse) {
		if !req.RawConfig.IsKnown() {
			return
		}
		if v, err := at.Apply(req.RawConfig); err != nil || v.IsNull() || !v.IsKnown() {
			resp.Diagnostics = append(resp.Diagnostics, diag.Diagnostic{Severity: diag.Error, Summary: "missing"}) // want `error: .*"note" is unknown in validation`
		}
	}
}

func ByPath() *schema.Resource {
	return &schema.Resource{
		Schema:                         map[string]*schema.Schema{"note": helpers.Optional(schema.TypeString)},
		Create:                         func(*schema.ResourceData, any) error { return nil },
		ValidateRawResourceConfigFuncs: []schema.ValidateRawResourceConfigFunc{demands(cty.GetAttrPath("note"))},
	}
}
