// Package computed proves the rule nullcheck for the Plugin Framework.
package computed

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
	"github.com/tfprovidervet/tfprovidervet/proof/fwbase"
)

// New returns framework_nullcheck_computed.
func New() resource.Resource { return &widget{} }

type base = fwbase.Resource[model, *model]

type widget struct{ base }

func (*widget) Metadata(_ context.Context, _ resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = "framework_nullcheck_computed"
}

type model struct {
	fwbase.Model
	Members types.Set `tfsdk:"members"`
}

func (*widget) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema = fwbase.Schema(map[string]schema.Attribute{"members": schema.SetAttribute{Optional: true, Computed: true, ElementType: types.StringType}})
}

func (m *model) Expand(request *api.Widget) {
	for _, id := range m.Members.Elements() {
		request.MemberIDs = append(request.MemberIDs, id.(types.String).ValueString())
	}
}

func (m *model) Flatten(response *api.Widget) {
	var ids []attr.Value
	for _, id := range response.MemberIDs {
		ids = append(ids, types.StringValue(id))
	}
	m.Members = types.SetValueMust(types.StringType, ids)
}
