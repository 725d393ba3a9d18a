package lostdiag

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"

	"example.test/current/base"
)

type parcel struct{ base.Resource }

func (*parcel) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{
		"id": schema.StringAttribute{Computed: true},
	}
}

func (r *parcel) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	if _, err := r.Client.Get(""); err != nil {
		resp.Diagnostics.AddError("Reading", err.Error())
	}
}

// Terraform calls Read next, which then reports the error.
func (r *parcel) ImportState(ctx context.Context, req resource.ImportStateRequest, resp *resource.ImportStateResponse) {
	r.Read(ctx, resource.ReadRequest{State: resp.State}, &resource.ReadResponse{State: resp.State})
}
