package nullzero

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework-validators/listvalidator"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/base"
)

type widget struct{ base.Resource }

type model struct {
	Note    types.String `tfsdk:"note"`
	Slug    types.String `tfsdk:"slug"`
	Image   types.String `tfsdk:"image"`
	Comment types.String `tfsdk:"comment"`
	Name    types.String `tfsdk:"name"`
	Tags    types.List   `tfsdk:"tags"`
	Zones   types.List   `tfsdk:"zones"`
	Members types.List   `tfsdk:"members"`
}

func (*widget) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	optional := schema.StringAttribute{Optional: true}
	list := schema.ListAttribute{Optional: true, ElementType: types.StringType}
	filled := list
	filled.Validators = []validator.List{listvalidator.SizeAtLeast(1)}
	resp.Schema.Attributes = map[string]schema.Attribute{
		"note": optional, "slug": optional, "image": optional, "comment": optional, "name": schema.StringAttribute{Optional: true, Computed: true},
		"tags": list, "zones": filled, "members": list,
	}
}

func listOrNull(ctx context.Context, values []string) types.List {
	if len(values) == 0 {
		return types.ListNull(types.StringType)
	}
	list, _ := types.ListValueFrom(ctx, types.StringType, values)
	return list
}

func (r *widget) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	var state model
	resp.Diagnostics.Append(req.State.Get(ctx, &state)...)
	w, _ := r.Client.Get("")
	state.Note = types.StringValue(w.Note) // want `error: .*Read always gives "note" a value`
	state.Name = types.StringValue(w.Name)
	state.Slug = base.OrNull(w.Slug)
	state.Comment = types.StringPointerValue(w.Comment)
	if !state.Image.IsNull() {
		state.Image = types.StringValue(w.Image)
	}
	state.Tags = listOrNull(ctx, w.Tags) // want `warning: .*turns an empty "tags" into null`
	state.Zones = listOrNull(ctx, w.Tags)
	if members := listOrNull(ctx, w.MemberIDs); !members.IsNull() || len(state.Members.Elements()) > 0 {
		state.Members = members
	}
	resp.Diagnostics.Append(resp.State.Set(ctx, state)...)
}
