package modelmismatch

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"
	"github.com/hashicorp/terraform-plugin-framework/types/basetypes"

	"example.test/current/api"
	"example.test/current/base"
)

type roster struct{ base.Resource }

type rosterModel struct {
	Members types.List `tfsdk:"members"`
	Owners  types.List `tfsdk:"owners"`
	Guests  types.List `tfsdk:"guests"`
}

// orderedSet is a list that a set attribute accepts as its type.
type orderedSet struct{ types.ListType }

func (orderedSet) ValueFromSet(_ context.Context, set types.Set) (basetypes.SetValuable, diag.Diagnostics) {
	return set, nil
}

var person = types.ObjectType{AttrTypes: map[string]attr.Type{"level": types.StringType}}

func (*roster) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	object := schema.NestedAttributeObject{Attributes: map[string]schema.Attribute{"level": schema.StringAttribute{Computed: true}}}
	resp.Schema.Attributes = map[string]schema.Attribute{
		"members": schema.SetNestedAttribute{Computed: true, NestedObject: object, CustomType: orderedSet{types.ListType{ElemType: person}}},
		"owners":  schema.ListNestedAttribute{Computed: true, NestedObject: object},
		"guests":  schema.ListNestedAttribute{Computed: true, NestedObject: object},
	}
}

func owners(w *api.Widget) (types.List, diag.Diagnostics) {
	if w.Slug != "team" {
		return types.ListNull(types.ObjectType{}), diag.Diagnostics{diag.NewErrorDiagnostic("Unsupported kind", w.Slug)}
	}
	return types.ListNull(person), nil
}

func (r *roster) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	w, _ := r.Client.Get("")
	state := rosterModel{Members: types.ListValueMust(person, nil), Guests: types.ListNull(person)}
	if w.Image == "legacy" {
		state.Guests = types.ListNull(types.ObjectType{}) // audit
	}
	var diags diag.Diagnostics
	state.Owners, diags = owners(w)
	resp.Diagnostics.Append(diags...)
	resp.Diagnostics.Append(resp.State.Set(ctx, state)...)
}
