package perpetualdiff

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework-validators/stringvalidator"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringdefault"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"

	"example.test/current/base"
)

type linked struct{ base.Resource }

// No other value can be configured for the Default to overwrite.
func (*linked) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	link := schema.NestedAttributeObject{Attributes: map[string]schema.Attribute{
		"kind": schema.StringAttribute{
			Optional: true, Computed: true, Default: stringdefault.StaticString("widget"), Validators: []validator.String{stringvalidator.OneOf("widget")},
		},
		"slug": schema.StringAttribute{Optional: true, Computed: true},
	}}
	resp.Schema.Attributes = map[string]schema.Attribute{"links": schema.SetNestedAttribute{Optional: true, NestedObject: link}}
}
