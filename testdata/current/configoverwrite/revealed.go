package configoverwrite

import (
	"context"
	"strings"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/base"
)

type locker struct{ base.Resource }

func (*locker) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	secret := schema.StringAttribute{Required: true, Sensitive: true}
	resp.Schema.Attributes = map[string]schema.Attribute{"code": secret, "password": secret}
}

// The prior code only stands in for one that is spelt otherwise, so this API does return its secrets.
func (r *locker) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	var prior, state struct {
		Code     types.String `tfsdk:"code"`
		Password types.String `tfsdk:"password"`
	}
	resp.Diagnostics.Append(req.State.Get(ctx, &prior)...)
	w, _ := r.Client.Get("locker")
	state.Code = prior.Code
	if !strings.EqualFold(w.Slug, prior.Code.ValueString()) {
		state.Code = types.StringValue(w.Slug)
	}
	state.Password = types.StringValue(w.Secret) // audit
	resp.Diagnostics.Append(resp.State.Set(ctx, state)...)
}
