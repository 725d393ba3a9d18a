package nullzero

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/base"
)

type crew struct{ base.Resource }

type crewModel struct {
	Hands  []string `tfsdk:"hands"`
	Guests []string `tfsdk:"guests"`
}

func (*crew) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"hands":  schema.ListAttribute{Optional: true, Computed: true, ElementType: types.StringType},
		"guests": schema.ListAttribute{Required: true, ElementType: types.StringType},
	}
}

func (r *crew) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	var state crewModel
	req.State.Get(ctx, &state)
	w, _ := r.Client.Get("")
	var hands []string
	guests := []string{}
	for _, link := range w.Links {
		hands, guests = append(hands, link.ID), append(guests, link.ID)
	}
	state.Hands = hands // want `warning: .*Read turns an empty "hands" into null`
	state.Guests = guests
	resp.State.Set(ctx, state)
}
