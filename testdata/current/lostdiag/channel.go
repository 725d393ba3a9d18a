package lostdiag

import (
	"context"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/helpers"
)

func Concurrent() *schema.Resource {
	return &schema.Resource{
		Schema: map[string]*schema.Schema{"name": helpers.Required(schema.TypeString)},
		ReadContext: func(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
			outcome := make(chan diag.Diagnostics)
			go func() {
				_, err := helpers.Client(meta).Get(d.Id())
				if err != nil {
					outcome <- diag.FromErr(err)
				}
				close(outcome)
			}()
			return <-outcome
		},
		DeleteContext: func(ctx context.Context, d *schema.ResourceData, meta any) diag.Diagnostics {
			type answer struct{ problems diag.Diagnostics }
			answers := make(chan *answer)
			go func() {
				var a answer
				if err := helpers.Client(meta).Delete(d.Id()); err != nil {
					a.problems = diag.FromErr(err)
				}
				select {
				case answers <- &a:
				case <-ctx.Done():
				}
			}()
			return (<-answers).problems
		},
	}
}
