package notfound

import (
	"context"
	"errors"
	"os"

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
		resp.State.RemoveResource(ctx) // want `warning: .*removes the resource and still ends with an error`
	}
	if err != nil {
		resp.Diagnostics.AddError("reading", err.Error())
	}
}

type wrapping struct{ widget }

var errGone = errors.New("the widget was not found")

func (r *wrapping) find(resp *resource.ReadResponse) error {
	_, err := r.Client.Get("")
	if api.IsNotFound(err) {
		return errGone
	}
	if err != nil {
		resp.Diagnostics.AddError("reading", err.Error())
	}
	return err
}

// No error is both reported and the sentinel.
func (r *wrapping) Read(ctx context.Context, _ resource.ReadRequest, resp *resource.ReadResponse) {
	if errors.Is(r.find(resp), errGone) {
		resp.State.RemoveResource(ctx)
	}
}

type private struct{ widget }

// The error that it may end with has nothing to do with the object being gone.
func (r *private) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	if _, diags := req.Private.GetKey(ctx, "cursor"); diags.HasError() {
		resp.Diagnostics.Append(diags...)
	}
	if _, err := r.Client.Get(""); api.IsNotFound(err) {
		resp.State.RemoveResource(ctx)
	}
}

type checking struct{ widget }

func (r *checking) Read(ctx context.Context, _ resource.ReadRequest, resp *resource.ReadResponse) {
	if os.Getenv("WIDGETS") == "off" {
		resp.Diagnostics.AddError("reading", "widgets are switched off")
	}
	if _, err := r.Client.Get(""); api.IsNotFound(err) {
		resp.State.RemoveResource(ctx)
	}
}

func (r *widget) Delete(ctx context.Context, req resource.DeleteRequest, resp *resource.DeleteResponse) {
	r.Client.Delete("")
}
