package nullzero

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/api"
	"example.test/current/base"
)

type kiosk struct{ base.Resource }

type kioskScreen struct {
	Name types.String `tfsdk:"name"`
}

func (*kiosk) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	optional := schema.StringAttribute{Optional: true}
	resp.Schema.Attributes = map[string]schema.Attribute{
		"pin": optional, "note": optional, "image": optional, "motto": optional,
		"screen": schema.SingleNestedAttribute{Required: true, Attributes: map[string]schema.Attribute{"name": optional}},
	}
}

func (r *kiosk) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan struct {
		Pin    types.String `tfsdk:"pin"`
		Note   types.String `tfsdk:"note"`
		Image  types.String `tfsdk:"image"`
		Motto  types.String `tfsdk:"motto"`
		Screen kioskScreen  `tfsdk:"screen"`
	}
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	in := api.Widget{Secret: plan.Pin.ValueString(), Note: plan.Note.ValueString(), Comment: plan.Motto.ValueStringPointer()}
	if !plan.Image.IsNull() {
		in.Image = plan.Image.ValueString()
	}
	w, _ := r.Client.Create(in)
	plan.Pin = types.StringValue(w.Secret)  // want `warning: .*"pin" a value`
	plan.Note = types.StringValue(w.Note)   // want `error: .*"note" a value`
	plan.Image = types.StringValue(w.Image) // want `error: .*"image" a value`
	plan.Motto = types.StringValue(w.Slug)  // want `error: .*"motto" a value`
	plan.Screen.Name = types.StringValue(w.Name)
	resp.Diagnostics.Append(resp.State.Set(ctx, plan)...)
}
