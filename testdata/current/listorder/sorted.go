package listorder

import (
	"context"
	"slices"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/base"
)

type shelf struct{ base.Resource }

type shelfModel struct {
	Titles []string `tfsdk:"titles"`
	Seen   []string `tfsdk:"seen"`
}

func (*shelf) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"titles": schema.ListAttribute{Required: true, ElementType: types.StringType},
		"seen":   schema.ListAttribute{Computed: true, ElementType: types.StringType},
	}
}

func (r *shelf) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	var state shelfModel
	req.State.Get(ctx, &state)
	w, _ := r.Client.Get("")
	var titles []string
	for _, part := range w.Parts {
		titles = append(titles, part.Name)
	}
	slices.Sort(titles)
	state.Titles = titles // want `warning: .*"titles" is saved sorted`
	state.Seen = titles
	resp.State.Set(ctx, state)
}
