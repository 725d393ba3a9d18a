// Package shared has helpers, and no resource.
package shared

import "github.com/hashicorp/terraform-plugin-sdk/v2/diag"

func Complain(err error) diag.Diagnostics {
	if err != nil {
		diag.FromErr(err)
	}
	return nil
}
