package configoverwrite

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/api"
	"example.test/current/base"
)

type secrets struct{ base.Resource }

type secretsModel struct {
	Name     types.String `tfsdk:"name"`
	Password types.String `tfsdk:"password"`
	Secret   types.String `tfsdk:"secret"`
}

func (*secrets) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"name":     schema.StringAttribute{Required: true},
		"password": schema.StringAttribute{Required: true, Sensitive: true},
		"secret":   schema.StringAttribute{Required: true, Sensitive: true},
	}
}

func fromAPI(w *api.Widget) secretsModel {
	return secretsModel{
		Name:     types.StringValue(w.Name),
		Password: types.StringValue(w.Secret), // want `warning: .*"password" .* so the apply fails`
		Secret:   types.StringValue(w.Secret),
	}
}

func (r *secrets) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan secretsModel
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	w, _ := r.Client.Create(api.Widget{})
	state := fromAPI(w)
	state.Secret = plan.Secret
	resp.Diagnostics.Append(resp.State.Set(ctx, state)...)
}
