package leftunknown

import (
	"context"
	"log"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/api"
	"example.test/current/base"
)

type rack struct{ base.Resource }

type peg struct {
	ID   types.String `tfsdk:"id"`
	Name types.String `tfsdk:"name"`
}

type rackModel struct {
	Top    []*peg `tfsdk:"top"`
	Middle []*peg `tfsdk:"middle"`
	Bottom []peg  `tfsdk:"bottom"`
	Back   []*peg `tfsdk:"back"`
}

func (*rack) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	pegs := schema.ListNestedAttribute{Required: true, NestedObject: schema.NestedAttributeObject{Attributes: map[string]schema.Attribute{
		"id": schema.StringAttribute{Computed: true}, "name": schema.StringAttribute{Required: true},
	}}}
	resp.Schema.Attributes = map[string]schema.Attribute{"top": pegs, "middle": pegs, "bottom": pegs, "back": pegs}
}

// The pointers that code out of sight hands back may be those that it was given.
func (r *rack) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan rackModel
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	w, _ := r.Client.Create(api.Widget{})
	isNew := func(p *peg) bool { return p.ID.IsUnknown() }
	for _, p := range api.Keep(api.Keep(plan.Top, isNew), isNew) {
		p.ID = types.StringValue(w.ID)
	}
	api.Keep(plan.Middle, func(p *peg) bool {
		p.ID = types.StringValue(w.ID)
		return true
	})
	for _, p := range api.Addresses(plan.Bottom) {
		p.ID = types.StringValue(w.ID)
	}
	for _, p := range api.Keep(plan.Back, isNew) {
		log.Print(p.Name)
		p.Name = types.StringValue(w.Name)
	}
	resp.Diagnostics.Append(resp.State.Set(ctx, plan)...) // want `error: .*"back.id" is unknown in the plan that Create saves, and Create never gives it a value; `
}

type timedCrate struct{ crate }

// Nothing says that the function is ever skipped.
func (r *timedCrate) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan crateModel
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	err := api.Timed("create", func() error {
		w, err := r.Client.Create(api.Widget{})
		if err != nil {
			return err
		}
		plan.ID, plan.Slug = types.StringValue(w.ID), types.StringValue(w.Slug)
		return nil
	})
	if err != nil {
		resp.Diagnostics.AddError("creating", err.Error())
		return
	}
	resp.Diagnostics.Append(resp.State.Set(ctx, plan)...)
}
