package nullzero

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/base"
)

type troupe struct{ base.Resource }

type troupeModel struct {
	Hands  []string `tfsdk:"hands"`
	Guests []string `tfsdk:"guests"`
}

func (*troupe) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"hands":  schema.ListAttribute{Optional: true, Computed: true, ElementType: types.StringType},
		"guests": schema.ListAttribute{Required: true, ElementType: types.StringType},
	}
}

func (r *troupe) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	var state troupeModel
	req.State.Get(ctx, &state)
	w, _ := r.Client.Get("")
	var hands []string
	if w.Owner != nil {
		for _, link := range w.Links {
			hands = append(hands, link.ID)
		}
	}
	state.Hands = hands   // want `warning: .*Read turns an empty "hands" into null`
	state.Guests = w.Tags // an empty answer stays empty
	resp.State.Set(ctx, state)
}
