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

type lookedUp struct{ base.Described }

func (lookedUp) ValidateString(ctx context.Context, req validator.StringRequest, resp *validator.StringResponse) {
	req.Config.PathMatches(ctx, path.MatchRelative().AtName("kind")) // audit
}

type atlas struct{ base.Resource }

// No validator runs inside what only the provider sets.
func (*atlas) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"kind":  schema.StringAttribute{Required: true},
		"scale": schema.StringAttribute{Optional: true, Validators: []validator.String{lookedUp{}}},
		"cover": schema.StringAttribute{Optional: true, Validators: []validator.String{stringvalidator.ConflictsWith(path.MatchRoot("jacket"))}}, // want `error: .*has no "jacket"`
		"pages": schema.ListNestedAttribute{Computed: true, NestedObject: schema.NestedAttributeObject{Attributes: map[string]schema.Attribute{
			"title": schema.StringAttribute{Optional: true, Validators: []validator.String{stringvalidator.ExactlyOneOf(path.MatchRoot("number"))}},
		}}},
	}
}
