// Package listorder proves the rule listorder for the Plugin Framework.
package listorder

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
	"github.com/tfprovidervet/tfprovidervet/proof/fwbase"
)

// New returns framework_listorder.
func New() resource.Resource { return &widget{} }

type base = fwbase.Resource[model, *model]

type widget struct{ base }

func (*widget) Metadata(_ context.Context, _ resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = "framework_listorder"
}

type model struct {
	fwbase.Model
	Tags []string `tfsdk:"tags"`
}

func (m *model) Expand(request *api.Widget) {
	request.Tags = map[string]bool{}
	for _, tag := range m.Tags {
		request.Tags[tag] = true
	}
}

func (m *model) Flatten(response *api.Widget) {
	tags := []string{}
	for tag := range response.Tags {
		tags = append(tags, tag)
	}
	m.Tags = tags // reported here
}
