package habit

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"

	"example.test/current/base"
)

type deletable struct{ base.Resource }

func (*deletable) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{"name": schema.StringAttribute{Required: true}}
}

func (r *deletable) Delete(context.Context, resource.DeleteRequest, *resource.DeleteResponse) {
	r.Client.Delete("")
}

type bolt struct{ deletable }

func (*bolt) Metadata(_ context.Context, _ resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = "example_bolt"
}

func (r *bolt) Read(_ context.Context, _ resource.ReadRequest, resp *resource.ReadResponse) {
	if _, err := r.Client.Get(""); err != nil { // want `warning: .* and 2 more: Read has no way`
		resp.Diagnostics.AddError("reading", err.Error())
	}
}

type nut struct{ deletable }

func (*nut) Metadata(_ context.Context, _ resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = "example_nut"
}

func (r *nut) Read(_ context.Context, _ resource.ReadRequest, resp *resource.ReadResponse) {
	if _, err := r.Client.Get(""); err != nil {
		resp.Diagnostics.AddError("reading", err.Error())
	}
}

type washer struct{ deletable }

func (*washer) Metadata(_ context.Context, _ resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = "example_washer"
}

func (r *washer) Read(_ context.Context, _ resource.ReadRequest, resp *resource.ReadResponse) {
	if _, err := r.Client.Get(""); err != nil {
		resp.Diagnostics.AddError("reading", err.Error())
	}
}
