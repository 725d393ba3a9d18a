package garden

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/planmodifier"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringplanmodifier"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/terraform-provider-garden/client"
)

// NewSprinkler returns a resource that is written with the Plugin Framework.
func NewSprinkler() resource.Resource { return &sprinkler{} }

type sprinkler struct{ client *client.Client }

type sprinklerModel struct {
	ID   types.String `tfsdk:"id"`
	Note types.String `tfsdk:"note"`
}

func (*sprinkler) Metadata(_ context.Context, _ resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = "garden_sprinkler"
}

func (*sprinkler) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema = schema.Schema{Attributes: map[string]schema.Attribute{
		"id":   schema.StringAttribute{Computed: true},
		"note": schema.StringAttribute{Optional: true, PlanModifiers: []planmodifier.String{stringplanmodifier.RequiresReplace()}},
	}}
}

func (s *sprinkler) Configure(_ context.Context, req resource.ConfigureRequest, _ *resource.ConfigureResponse) {
	s.client, _ = req.ProviderData.(*client.Client)
}

func (s *sprinkler) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan sprinklerModel
	if resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...); resp.Diagnostics.HasError() {
		return
	}
	made, err := s.client.CreateSprinkler(client.Sprinkler{Note: plan.Note.ValueString()})
	if err != nil {
		resp.Diagnostics.AddError("Installing the sprinkler", err.Error())
		return
	}
	plan.ID = types.StringValue(made.ID)
	plan.Note = types.StringValue(made.Note)
	resp.Diagnostics.Append(resp.State.Set(ctx, plan)...)
}

func (*sprinkler) Read(context.Context, resource.ReadRequest, *resource.ReadResponse)       {}
func (*sprinkler) Update(context.Context, resource.UpdateRequest, *resource.UpdateResponse) {}
func (*sprinkler) Delete(context.Context, resource.DeleteRequest, *resource.DeleteResponse) {}
