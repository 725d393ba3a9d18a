package lostdiag

import (
	"context"
	"errors"
	"time"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"

	"example.test/current/api"
	"example.test/current/base"
)

func patiently(ctx context.Context, diags *diag.Diagnostics, fetch func() (*api.Widget, error)) (*api.Widget, error) {
	for range 3 {
		w, err := fetch()
		if err == nil || api.IsNotFound(err) {
			return w, err
		}
		select {
		case <-time.After(time.Second):
		case <-ctx.Done():
			diags.AddError("cancelled", "") // audit
			return nil, ctx.Err()
		}
	}
	return nil, errors.New("gave up")
}

type stand struct{ base.Resource }

func (*stand) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{"name": schema.StringAttribute{Computed: true}}
}

func (r *stand) Read(ctx context.Context, _ resource.ReadRequest, resp *resource.ReadResponse) {
	w, err := patiently(ctx, &resp.Diagnostics, func() (*api.Widget, error) { return r.Client.Get("stand") })
	if err != nil {
		resp.Diagnostics.AddError("reading", err.Error())
		return
	}
	resp.Diagnostics.Append(resp.State.SetAttribute(ctx, path.Root("name"), w.Name)...)
}
