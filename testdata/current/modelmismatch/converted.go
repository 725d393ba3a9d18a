package modelmismatch

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"
	"github.com/hashicorp/terraform-plugin-framework/types/basetypes"

	"example.test/current/base"
)

// Go converts a list value to a set value, which keeps the type of its elements.
type crate struct{ base.Resource }

func (*crate) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"tags":  schema.SetAttribute{Computed: true, ElementType: types.StringType},
		"sizes": schema.SetAttribute{Computed: true, ElementType: types.Int64Type},
	}
}

func (r *crate) Read(ctx context.Context, _ resource.ReadRequest, resp *resource.ReadResponse) {
	var state struct {
		Tags  types.Set `tfsdk:"tags"`
		Sizes types.Set `tfsdk:"sizes"`
	}
	w, _ := r.Client.Get("crate")
	words, _ := types.ListValueFrom(ctx, types.StringType, w.Tags) // want `error: .*an element of "sizes" is .* in the schema and string in the value`
	state.Tags = basetypes.SetValue(words)
	state.Sizes = basetypes.SetValue(words)
	resp.Diagnostics.Append(resp.State.Set(ctx, state)...)
}
