package unknownkey

import (
	"context"
	"os"

	"github.com/hashicorp/terraform-plugin-framework-validators/stringvalidator"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/base"
)

type widget struct{ base.Resource }

func (*widget) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"name": schema.StringAttribute{Optional: true, Validators: []validator.String{
			stringvalidator.ConflictsWith(path.MatchRoot("owner")),
			stringvalidator.AlsoRequires(path.MatchRoot("ownr")), // want `error: .*no "ownr", so AlsoRequires fails`
		}},
		"owner": schema.SingleNestedAttribute{Optional: true, Attributes: map[string]schema.Attribute{
			"user": schema.StringAttribute{Optional: true},
			"level": schema.StringAttribute{Optional: true, Validators: []validator.String{
				stringvalidator.AlsoRequires(path.MatchRelative().AtParent().AtName("user")),
				stringvalidator.AlsoRequires(path.MatchRelative().AtParent().AtName("name")), // want `error: .*"owner" has no "name"`
			}},
		}},
	}
}

func (r *widget) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	base.Tenant(ctx, req, os.Getenv("URL"))
	var level types.String
	req.State.GetAttribute(ctx, path.Root("owner").AtName("level"), &level)
	req.State.GetAttribute(ctx, path.Root("owner").AtName("levl"), &level)                             // want `warning: .*always reads as unset; did you mean "level"\?`
	resp.Diagnostics.Append(req.State.GetAttribute(ctx, path.Root("owner").AtName("lvel"), &level)...) // want `error: .*reading it fails; did you mean "level"\?`
}

func (r *widget) ImportState(ctx context.Context, req resource.ImportStateRequest, resp *resource.ImportStateResponse) {
	resource.ImportStatePassthroughID(ctx, path.Root("id"), req, resp) // want `error: .*no "id", so writing it fails`
}

func (*widget) UpgradeState(context.Context) map[int64]resource.StateUpgrader {
	return map[int64]resource.StateUpgrader{0: {
		PriorSchema: &schema.Schema{Attributes: map[string]schema.Attribute{"title": schema.StringAttribute{Optional: true}}},
		StateUpgrader: func(ctx context.Context, req resource.UpgradeStateRequest, resp *resource.UpgradeStateResponse) {
			var title types.String
			req.State.GetAttribute(ctx, path.Root("title"), &title)
			resp.State.SetAttribute(ctx, path.Root("name"), title)
			resp.State.SetAttribute(ctx, path.Root("title"), title) // want `error: .*no "title"`
		},
	}}
}
