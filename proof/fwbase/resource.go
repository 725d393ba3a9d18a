// Package fwbase is a sound Plugin Framework resource for a widget with a name, which each case extends.
package fwbase

import (
	"context"
	"errors"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
)

// Resource has the callbacks for a model M. A case embeds it, and may override them.
type Resource[M any, P Mapper[M]] struct{ Client *api.Client }

// Plain is the resource of a case that has no attributes of its own.
type Plain = Resource[Model, *Model]

// Schema implements [resource.Resource].
func (*Resource[M, P]) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema = Schema(nil)
}

// Configure implements [resource.ResourceWithConfigure].
func (r *Resource[M, P]) Configure(_ context.Context, req resource.ConfigureRequest, _ *resource.ConfigureResponse) {
	r.Client, _ = req.ProviderData.(*api.Client)
}

// Create implements [resource.Resource].
func (r *Resource[M, P]) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan M
	if resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...); resp.Diagnostics.HasError() {
		return
	}
	made, err := r.Client.Create(ctx, r.request(&plan))
	if err != nil {
		resp.Diagnostics.AddError("Creating the widget", err.Error())
		return
	}
	resp.Diagnostics.Append(r.save(ctx, &resp.State, &plan, made)...)
}

// Read implements [resource.Resource].
func (r *Resource[M, P]) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	var state M
	if resp.Diagnostics.Append(req.State.Get(ctx, &state)...); resp.Diagnostics.HasError() {
		return
	}
	found, err := r.Client.Get(ctx, P(&state).common().ID.ValueString())
	switch {
	case errors.Is(err, api.ErrNotFound):
		resp.State.RemoveResource(ctx)
	case err != nil:
		resp.Diagnostics.AddError("Reading the widget", err.Error())
	default:
		resp.Diagnostics.Append(r.save(ctx, &resp.State, &state, found)...)
	}
}

// Update implements [resource.Resource].
func (r *Resource[M, P]) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	var plan M
	if resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...); resp.Diagnostics.HasError() {
		return
	}
	changed, err := r.Client.Update(ctx, r.request(&plan))
	if err != nil {
		resp.Diagnostics.AddError("Updating the widget", err.Error())
		return
	}
	resp.Diagnostics.Append(r.save(ctx, &resp.State, &plan, changed)...)
}

// Delete implements [resource.Resource].
func (r *Resource[M, P]) Delete(ctx context.Context, req resource.DeleteRequest, resp *resource.DeleteResponse) {
	var state M
	if resp.Diagnostics.Append(req.State.Get(ctx, &state)...); resp.Diagnostics.HasError() {
		return
	}
	if err := r.Client.Delete(ctx, P(&state).common().ID.ValueString()); err != nil {
		resp.Diagnostics.AddError("Deleting the widget", err.Error())
	}
}

func (*Resource[M, P]) request(model P) api.Widget {
	request := api.Widget{ID: model.common().ID.ValueString(), Name: model.common().Name.ValueString()}
	model.Expand(&request)
	return request
}

func (*Resource[M, P]) save(ctx context.Context, state *tfsdk.State, model P, response *api.Widget) diag.Diagnostics {
	*model.common() = Model{ID: types.StringValue(response.ID), Name: types.StringValue(response.Name)}
	model.Flatten(response)
	return state.Set(ctx, model)
}
