package modelmismatch

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/base"
)

type tags struct{ base.Resource }

type common struct {
	ID types.String `tfsdk:"id"`
}

type tagsModel struct { // want `error: .*has nothing for "zone" of the schema`
	common
	Name    types.String `tfsdk:"nmae"` // want `error: .*has "nmae", which the schema lacks; did you mean "name"\?`
	Size    types.String `tfsdk:"size"` // want `error: .*"size" is of type int, which types.String cannot hold`
	Skipped string       `tfsdk:"-"`
	private int
}

func (*tags) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"id": schema.StringAttribute{Computed: true}, "name": schema.StringAttribute{Required: true},
		"size": schema.Int64Attribute{Required: true}, "zone": schema.StringAttribute{Required: true},
	}
}

func (r *tags) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan tagsModel
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
}

type plain struct{ base.Resource }

type plainModel struct {
	Name    string  `tfsdk:"name"`
	Comment *string `tfsdk:"comment"`
	Note    string  `tfsdk:"note"` // want `error: .*"note" is null in Create when it is left out, which the field's string cannot hold`
	Slug    *string `tfsdk:"slug"` // unknown in Create, and part of the same finding
}

func (*plain) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"name": schema.StringAttribute{Required: true}, "comment": schema.StringAttribute{Optional: true},
		"note": schema.StringAttribute{Optional: true}, "slug": schema.StringAttribute{Computed: true},
	}
}

func (r *plain) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan plainModel
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
}

type values struct{ base.Resource }

type valuesModel struct {
	Tags   types.List   `tfsdk:"tags"`
	Labels types.Map    `tfsdk:"labels"`
	Owner  types.Object `tfsdk:"owner"`
	Backup types.Object `tfsdk:"backup"`
}

type grant struct {
	Level types.String `json:"level"` // want `error: .*the field Level of modelmismatch.grant has no tfsdk tag`
}

var grantTypes = map[string]attr.Type{"level": types.StringType}

func (*values) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"tags":   schema.ListAttribute{Computed: true, ElementType: types.StringType},
		"labels": schema.MapAttribute{Computed: true, ElementType: types.StringType},
		"owner":  schema.ObjectAttribute{Computed: true, AttributeTypes: grantTypes},
		"backup": schema.SingleNestedAttribute{Computed: true, Attributes: map[string]schema.Attribute{"level": schema.StringAttribute{Computed: true}}},
	}
}

func (r *values) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	var state valuesModel
	state.Labels = types.MapNull(types.Int64Type) // want `error: .*an element of "labels" is string in the schema and int in the value`
	state.Owner, _ = types.ObjectValueFrom(ctx, grantTypes, grant{})
	state.Backup = types.ObjectValueMust(grantTypes, map[string]attr.Value{"level": types.StringNull()})
	resp.Diagnostics.Append(resp.State.Set(ctx, state)...) // want `error: .*"tags" can be saved as a zero list value`
}

// generic takes its model from a type argument.
type generic[M any] struct{ base.Resource }

func (*generic[M]) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{"id": schema.StringAttribute{Computed: true}}
}

func (*generic[M]) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	var state M
	resp.Diagnostics.Append(req.State.Get(ctx, &state)...)
}

type extended struct {
	common
	Extra types.Bool `tfsdk:"extra"` // want `error: .*has "extra", which the schema lacks`
}

func NewRight() resource.Resource { return &generic[common]{} }
func NewWrong() resource.Resource { return &generic[extended]{} }
