package widgets

import (
	"context"
	"reflect"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/planmodifier"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringplanmodifier"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/api"
	"example.test/current/base"
)

func NewLabel() resource.Resource { return &label{} }

type label struct{ base.Resource }

type labelModel struct {
	Name    types.String `tfsdk:"name"`
	Updated types.String `tfsdk:"updated"`
	Comment types.String `tfsdk:"comment"`
	Tags    types.List   `tfsdk:"tags"`
}

func (*label) Metadata(_ context.Context, _ resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = "shop_label"
}

func (*label) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	keep := []planmodifier.String{stringplanmodifier.UseStateForUnknown()}
	resp.Schema = schema.Schema{Attributes: map[string]schema.Attribute{
		"name":    schema.StringAttribute{Required: true},
		"updated": schema.StringAttribute{Computed: true, PlanModifiers: keep}, // first: pinned
		"comment": schema.StringAttribute{Computed: true},
		"tags":    schema.ListAttribute{Optional: true, ElementType: types.StringType},
	}}
}

func (*label) ValidateConfig(ctx context.Context, req resource.ValidateConfigRequest, resp *resource.ValidateConfigResponse) {
	var config labelModel
	resp.Diagnostics.Append(req.Config.Get(ctx, &config)...)
	var tags []string
	resp.Diagnostics.Append(config.Tags.ElementsAs(ctx, &tags, false)...) // first: conversion without a resource
}

func (l *label) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan labelModel
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	made, _ := l.Client.Create(api.Widget{Name: plan.Name.ValueString()})
	plan.Name = types.StringValue(made.Name) // first: changed by Create
	plan.Updated = types.StringValue(made.Updated)
	resp.Diagnostics.Append(resp.State.Set(ctx, plan)...) // first: unknown
}

func (l *label) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	var plan labelModel
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	made, _ := l.Client.Update(api.Widget{Name: plan.Name.ValueString()})
	plan.Name = types.StringValue(made.Name) // first: changed by Update
	plan.Updated = types.StringValue(made.Updated)
	plan.Comment = types.StringPointerValue(made.Comment)
	resp.Diagnostics.Append(resp.State.Set(ctx, plan)...)
}

func NewMirror() resource.Resource { return &mirror{} }

// A mirror's schema comes from reflection, so the model knows none of its attributes.
type mirror struct{ base.Resource }

type mirrorModel struct {
	ServerNote types.String `tfsdk:"server_note"`
}

func (*mirror) Metadata(_ context.Context, _ resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = "shop_mirror"
}

func (*mirror) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{}
	for _, field := range reflect.VisibleFields(reflect.TypeFor[mirrorModel]()) {
		resp.Schema.Attributes[field.Tag.Get("tfsdk")] = schema.StringAttribute{Optional: true}
	}
}

func (m *mirror) Create(ctx context.Context, _ resource.CreateRequest, resp *resource.CreateResponse) {
	made, _ := m.Client.Create(api.Widget{})
	resp.Diagnostics.Append(resp.State.Set(ctx, mirrorModel{
		ServerNote: types.StringValue(made.Note), // first: open schema
	})...)
}
