package modelmismatch

import (
	"context"
	"iter"
	"reflect"

	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/base"
)

// The attribute types come from an iterator that is not followed, so the map is unknown, and not empty.
type lamp struct{ base.Resource }

type bulbModel struct {
	Colour types.String `tfsdk:"colour"`
}

func tagsOf(model any) iter.Seq[string] {
	t := reflect.TypeOf(model)
	return func(yield func(string) bool) {
		for i := 0; i < t.NumField() && yield(t.Field(i).Tag.Get("tfsdk")); i++ {
		}
	}
}

func (*lamp) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"bulb": schema.SingleNestedAttribute{Computed: true, Attributes: map[string]schema.Attribute{"colour": schema.StringAttribute{Computed: true}}},
	}
}

func (*lamp) Read(ctx context.Context, _ resource.ReadRequest, resp *resource.ReadResponse) {
	fields := map[string]attr.Type{}
	for tag := range tagsOf(bulbModel{}) {
		fields[tag] = types.StringType
	}
	bulb, diags := types.ObjectValueFrom(ctx, fields, bulbModel{types.StringValue("white")})
	resp.Diagnostics.Append(diags...)
	resp.Diagnostics.Append(resp.State.Set(ctx, struct {
		Bulb types.Object `tfsdk:"bulb"`
	}{bulb})...)
}
