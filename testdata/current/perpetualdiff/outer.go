package perpetualdiff

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework-validators/setvalidator"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringdefault"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"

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

// The other Computed child must be configured, which leaves a lone default.
type rota struct{ base.Resource }

func (*rota) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{"turns": schema.SetNestedAttribute{
		Optional:   true,
		Validators: []validator.Set{setvalidator.AlsoRequires(path.MatchRoot("turns").AtAnySetValue().AtName("room"))},
		NestedObject: schema.NestedAttributeObject{Attributes: map[string]schema.Attribute{
			"hour": schema.StringAttribute{Optional: true, Computed: true, Default: stringdefault.StaticString("any")},
			"room": schema.StringAttribute{Optional: true, Computed: true},
		}},
	}}
}
