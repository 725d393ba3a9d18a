package loststate

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/datasource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"
)

type idle struct{ sound }

func (*idle) Update(context.Context, resource.UpdateRequest, *resource.UpdateResponse) {} // want `error: .*although "name" changes in place; .* or add RequiresReplace`

type copying struct{ sound }

func (*copying) Create(_ context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	resp.State.Raw = req.Plan.Raw
}

func (*copying) Update(_ context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	resp.State = tfsdk.State(req.Plan)
}

// It is there to fail if something is amiss, and has nothing to tell.
type assertion struct{}

func (*assertion) Metadata(context.Context, datasource.MetadataRequest, *datasource.MetadataResponse) {
}

func (*assertion) Schema(_ context.Context, _ datasource.SchemaRequest, resp *datasource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{"name": schema.StringAttribute{Required: true}}
}

func (*assertion) Read(context.Context, datasource.ReadRequest, *datasource.ReadResponse) {}

type lookup struct{ assertion }

func (*lookup) Schema(_ context.Context, _ datasource.SchemaRequest, resp *datasource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{"name": schema.StringAttribute{Computed: true}}
}

func (*lookup) Read(context.Context, datasource.ReadRequest, *datasource.ReadResponse) {} // want `error: .*Read never saves the state`
