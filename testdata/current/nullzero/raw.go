package nullzero

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"
	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"example.test/current/base"
)

// The prior value is looked up in the raw state, which As spreads into the map.
type placard struct{ base.Resource }

func (*placard) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{"slogan": schema.StringAttribute{Optional: true}}
}

func (r *placard) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	var prior map[string]tftypes.Value
	req.State.Raw.As(&prior)
	w, _ := r.Client.Get("")
	slogan := types.StringValue(w.Note)
	if was, ok := prior["slogan"]; ok && was.IsNull() {
		slogan = types.StringNull()
	}
	resp.State.Set(ctx, struct {
		Slogan types.String `tfsdk:"slogan"`
	}{slogan})
}
