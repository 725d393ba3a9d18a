package lateid

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"

	"example.test/current/api"
	"example.test/current/base"
)

type widget struct{ base.Resource }

func (*widget) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{"id": schema.StringAttribute{Computed: true}}
}

func (r *widget) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	w, err := r.Client.Create(api.Widget{})
	if err != nil {
		resp.Diagnostics.AddError("creating", err.Error())
		return
	}
	if err := r.Client.Attach(w.ID, "disk"); err != nil { // want `warning: .*if Client.Attach fails`
		resp.Diagnostics.AddError("attaching", err.Error())
		return
	}
	resp.State.SetAttribute(ctx, path.Root("id"), w.ID)
}
