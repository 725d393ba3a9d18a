package lostdiag

import (
	"context"
	"log"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/resource"

	"example.test/current/api"
)

// The diagnostics of the response travel in the context.
type carried struct{ widget }

type sinkKey struct{}

type sink struct{ problems diag.Diagnostics }

func note(ctx context.Context, err error) {
	if err != nil {
		ctx.Value(sinkKey{}).(*diag.Diagnostics).AddError("failed", err.Error())
	}
}

func (r *carried) Create(ctx context.Context, _ resource.CreateRequest, resp *resource.CreateResponse) {
	w, err := r.Client.Create(api.Widget{})
	note(context.WithValue(ctx, sinkKey{}, &resp.Diagnostics), err)
	if !resp.Diagnostics.HasError() {
		log.Print(w.ID)
	}
}

func (r *carried) Delete(ctx context.Context, _ resource.DeleteRequest, _ *resource.DeleteResponse) {
	if err := r.Client.Delete(""); err != nil {
		ctx.Value(sinkKey{}).(*sink).problems.AddError("deleting", err.Error())
	}
}

// The error joins a list of unknown length, which is then tested.
type piled struct{ widget }

func verdict(err error) diag.Diagnostics {
	if err != nil {
		return diag.Diagnostics{diag.NewErrorDiagnostic("refused", err.Error())}
	}
	return nil
}

func (r *piled) Create(ctx context.Context, _ resource.CreateRequest, resp *resource.CreateResponse) {
	earlier, _ := ctx.Value(sinkKey{}).(diag.Diagnostics)
	resp.Diagnostics.Append(earlier...)
	w, err := r.Client.Create(api.Widget{})
	resp.Diagnostics.Append(verdict(err)...)
	if resp.Diagnostics.HasError() {
		return
	}
	log.Print(w.ID)
}
