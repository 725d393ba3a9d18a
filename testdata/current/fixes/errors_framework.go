package fixes

import (
	"context"
	"log"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/api"
	"example.test/current/base"
)

type careless struct{ base.Resource }

type carelessModel struct {
	Name types.String `json:"nmae" tfsdk:"nmae"`
}

func (*careless) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{"name": schema.StringAttribute{Required: true}}
}

func (r *careless) size(diags *diag.Diagnostics) (int, bool) {
	w, err := r.Client.Get("")
	if err != nil {
		diags.AddError("reading", err.Error())
	}
	return w.Size, true
}

func (r *careless) Create(ctx context.Context, req resource.CreateRequest, response *resource.CreateResponse) {
	var plan carelessModel
	response.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
	w, err := r.Client.Create(api.Widget{})
	if err != nil {
		response.Diagnostics.AddError("creating", err.Error()) // the comment stays here
	}
	log.Print(w.ID)
	response.Diagnostics.Append(req.Plan.Set(ctx, plan)...)
}

func (r *careless) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	log.Print(r.size(&resp.Diagnostics))
	var diags diag.Diagnostics
	owner, err := r.Client.GetOwner("")
	if err != nil {
		diags.AddError("reading the owner", err.Error()) // left: a return would lose diags
	}
	log.Print(owner.Level)
	resp.Diagnostics.Append(diags...)
	resp.State.Set(ctx, carelessModel{})
}

func (r *careless) Delete(ctx context.Context, req resource.DeleteRequest, resp *resource.DeleteResponse) {
	if err := r.Client.Attach("", ""); err != nil {
		diag.NewErrorDiagnostic("detaching", err.Error())
	}
	var diags diag.Diagnostics
	if err := r.Client.Delete(""); err != nil {
		diags.AddError("deleting", err.Error())
	}
}
