package perpetualdiff

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringdefault"

	"example.test/current/base"
)

// In a set inside a set, Terraform proposes the configured element, and the defaults land well.
type roster struct{ base.Resource }

func (*roster) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	inner := schema.StringAttribute{Optional: true, Computed: true, Default: stringdefault.StaticString("any")}
	resp.Schema.Attributes = map[string]schema.Attribute{
		"teams": schema.SetNestedAttribute{Optional: true, NestedObject: schema.NestedAttributeObject{Attributes: map[string]schema.Attribute{
			"turns": schema.SetNestedAttribute{Optional: true, NestedObject: schema.NestedAttributeObject{Attributes: map[string]schema.Attribute{
				"hour": inner, // audit
				"room": inner,
			}}},
		}}},
	}
}
