package nullzero

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/api"
	"example.test/current/base"
)

type tunnel struct{ base.Resource }

type hop struct {
	Host types.String `tfsdk:"host"`
	User types.String `tfsdk:"user"`
}

func (*tunnel) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	optional := schema.StringAttribute{Optional: true}
	resp.Schema.Attributes = map[string]schema.Attribute{
		"key": optional,
		"hop": schema.SingleNestedAttribute{Required: true, Attributes: map[string]schema.Attribute{"host": optional, "user": optional}},
	}
}

func (r *tunnel) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan struct {
		Key types.String `tfsdk:"key"`
		Hop hop          `tfsdk:"hop"`
	}
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	if plan.Key.IsNull() {
		resp.Diagnostics.AddError("a key is needed", "")
		return
	}
	w, _ := r.Client.Create(api.Widget{})
	plan.Key = types.StringValue(w.Secret)
	plan.Hop.Host = types.StringValue(w.Name) // want `warning: .*"hop.host" a value.*\(likewise "hop.user"\)`
	plan.Hop.User = types.StringValue(w.Note)
	resp.Diagnostics.Append(resp.State.Set(ctx, plan)...)
}
