// Package perpetualdiff proves the rule perpetualdiff for the Plugin Framework.
package perpetualdiff

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringdefault"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/tfprovidervet/tfprovidervet/proof/fwbase"
)

// New returns framework_perpetualdiff.
func New() resource.Resource { return &widget{} }

type base = fwbase.Resource[model, *model]

type widget struct{ base }

func (*widget) Metadata(_ context.Context, _ resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = "framework_perpetualdiff"
}

type model struct {
	fwbase.Model
	Ports []port `tfsdk:"ports"`
}

type port struct {
	Number   types.Int64  `tfsdk:"number"`
	Protocol types.String `tfsdk:"protocol"`
	Access   types.String `tfsdk:"access"`
}

var portObject = schema.NestedAttributeObject{Attributes: map[string]schema.Attribute{
	"number":   schema.Int64Attribute{Required: true},
	"protocol": schema.StringAttribute{Optional: true, Computed: true, Default: stringdefault.StaticString("tcp")},
	"access":   schema.StringAttribute{Optional: true, Computed: true, Default: stringdefault.StaticString("open")}, // reported here
}}
