package absentblock

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/api"
	"example.test/current/base"
)

// The block inside makes the engine mandatory, and the description says so of the hull.
type ferry struct{ base.Resource }

type ferryPart struct {
	Kind types.String `tfsdk:"kind"`
}

type ferryEngine struct {
	Fuel *ferryPart `tfsdk:"fuel"`
}

type ferryModel struct {
	Engine *ferryEngine `tfsdk:"engine"`
	Hull   *ferryPart   `tfsdk:"hull"`
}

func (*ferry) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	kind := map[string]schema.Attribute{"kind": schema.StringAttribute{Required: true}}
	resp.Schema.Blocks = map[string]schema.Block{
		"engine": schema.SingleNestedBlock{Blocks: map[string]schema.Block{"fuel": schema.SingleNestedBlock{Attributes: kind}}},
		"hull":   schema.SingleNestedBlock{Attributes: kind, Description: "Required. What it is made of."},
	}
}

func (r *ferry) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan ferryModel
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	var request api.Widget
	if plan.Hull != nil {
		request.Note = plan.Hull.Kind.ValueString()
	}
	w, _ := r.Client.Create(request)
	plan.Engine = &ferryEngine{&ferryPart{types.StringValue(w.Name)}}
	resp.Diagnostics.Append(resp.State.Set(ctx, plan)...)
}
