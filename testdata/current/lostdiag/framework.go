package lostdiag

import (
	"context"
	"log"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/api"
	"example.test/current/base"
)

type widget struct{ base.Resource }

func (*widget) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
}

func complain(diags diag.Diagnostics) {
	diags.AddError("on a copy", "") // want `warning: .*never reaches Terraform`
}

func (r *widget) fetch(diags *diag.Diagnostics) *api.Widget {
	w, err := r.Client.Get("")
	if err != nil {
		diags.AddError("reading", err.Error())
	}
	return w
}

func (r *widget) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	w, err := r.Client.Create(api.Widget{})
	if err != nil {
		resp.Diagnostics.AddError("creating", err.Error()) // want `warning: .*goes on after this error and uses the failed call's result`
	}
	log.Print(w.ID)
	complain(resp.Diagnostics)
}

func (r *widget) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	w := r.fetch(&resp.Diagnostics)
	if resp.Diagnostics.HasError() {
		return
	}
	var lost diag.Diagnostics
	if _, diags := types.ListValueFrom(ctx, types.StringType, w.Tags); diags.HasError() {
		lost.AddError("converting", "") // it cannot fail
	}
	log.Print(w.ID)
}

func (r *widget) Delete(ctx context.Context, req resource.DeleteRequest, resp *resource.DeleteResponse) {
	var diags diag.Diagnostics
	if err := r.Client.Delete(""); err != nil {
		diags.AddError("deleting", err.Error()) // want `error: .*never reaches Terraform; add it to resp.Diagnostics`
		return
	}
	if err := r.Client.Attach("", ""); err != nil {
		diags.AddError("detaching", err.Error()) // part of the finding above
	}
}
