package fwbase

import (
	"maps"

	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/planmodifier"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringplanmodifier"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
)

// Schema returns a schema with an id, a name, and a case's own attributes.
func Schema(own map[string]schema.Attribute) schema.Schema {
	attributes := map[string]schema.Attribute{
		"id":   schema.StringAttribute{Computed: true, PlanModifiers: []planmodifier.String{stringplanmodifier.UseStateForUnknown()}},
		"name": schema.StringAttribute{Required: true},
	}
	maps.Copy(attributes, own)
	return schema.Schema{Attributes: attributes}
}

// Model is the part that every case's model embeds.
type Model struct {
	ID   types.String `tfsdk:"id"`
	Name types.String `tfsdk:"name"`
}

// Expand fills in the request of Create and Update. A case overrides it to send its own attributes.
func (*Model) Expand(*api.Widget) {}

// Flatten stores the response of Create, Read and Update. A case overrides it to store its own attributes.
func (*Model) Flatten(*api.Widget) {}

func (m *Model) common() *Model { return m }

// A Mapper is a pointer to a model M that embeds [Model].
type Mapper[M any] interface {
	*M
	Expand(*api.Widget)
	Flatten(*api.Widget)
	common() *Model
}
