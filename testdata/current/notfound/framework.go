package notfound

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"

	"example.test/current/api"
	"example.test/current/base"
)

type widget struct{ base.Resource }

func (*widget) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
}

func (r *widget) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	_, err := r.Client.Get("")
	if api.IsNotFound(err) {
		resp.State.RemoveResource(ctx) // want `error: .*removes the resource and still ends with an error`
	}
	if err != nil {
		resp.Diagnostics.AddError("reading", err.Error())
	}
}
