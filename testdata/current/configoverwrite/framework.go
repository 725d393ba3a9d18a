package configoverwrite

import (
	"context"
	"encoding/json"
	"strings"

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
		Password: types.StringValue(w.Secret), // audit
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

type order struct{ base.Resource }

type orderModel struct {
	Country  types.String `tfsdk:"country"`
	Labels   types.String `tfsdk:"labels"`
	Settings types.String `tfsdk:"settings"`
}

func (*order) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"country":  schema.StringAttribute{Required: true},
		"labels":   schema.StringAttribute{Required: true},
		"settings": schema.StringAttribute{Required: true},
	}
}

// The API does not return the country, and the two JSON texts are one finding.
func (r *order) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan, state orderModel
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	w, _ := r.Client.Create(api.Widget{Note: strings.ToUpper(plan.Country.ValueString())})
	if state.Country = types.StringPointerValue(w.Comment); state.Country.IsNull() {
		state.Country = plan.Country
	}
	labels, _ := json.Marshal(w.Labels)
	settings, _ := json.Marshal(w.Settings)
	state.Labels = types.StringValue(string(labels)) // want `warning: .*"labels" .* JSON encoded anew.* \(likewise "settings"\)`
	state.Settings = types.StringValue(string(settings))
	resp.Diagnostics.Append(resp.State.Set(ctx, state)...)
}

type decodedOrder struct{ order }

func (r *decodedOrder) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan orderModel
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	r.Client.Post(api.Widget{Note: strings.ToUpper(plan.Country.ValueString())}, &plan)
	resp.Diagnostics.Append(resp.State.Set(ctx, plan)...)
}
