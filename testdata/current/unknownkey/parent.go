package unknownkey

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework-validators/stringvalidator"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"

	"example.test/current/base"
)

type gate struct{ base.Resource }

// A step to the parent cancels the name before it, which is then never looked up.
func (*gate) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"code": schema.StringAttribute{Optional: true, Validators: []validator.String{
			stringvalidator.AlsoRequires(path.MatchRelative().AtName("owner").AtParent()),
			stringvalidator.AlsoRequires(path.MatchRelative().AtParent().AtName("owner")), // want `error: .*has no "owner"`
		}},
		// It is satisfied by its own value, before it looks at the path.
		"name": schema.StringAttribute{Required: true, Validators: []validator.String{stringvalidator.AtLeastOneOf(path.MatchRoot("nickname"))}},
	}
}
