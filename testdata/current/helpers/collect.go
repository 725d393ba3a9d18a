package helpers

import (
	"context"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

type problemsKey struct{}

// Collecting returns what the function hands to Collect.
func Collecting(run func(context.Context, *schema.ResourceData, any)) schema.CreateContextFunc {
	return func(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
		var problems diag.Diagnostics
		run(context.WithValue(ctx, problemsKey{}, &problems), d, meta)
		return problems
	}
}

func Collect(ctx context.Context, more diag.Diagnostics) {
	problems := ctx.Value(problemsKey{}).(*diag.Diagnostics)
	*problems = append(*problems, more...)
}
