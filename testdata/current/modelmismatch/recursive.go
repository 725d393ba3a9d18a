package modelmismatch

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"

	"example.test/current/base"
)

type twig struct {
	Fork *fork `tfsdk:"fork"`
}

type fork struct {
	Left *twig `tfsdk:"left"`
}

type bush struct{ base.Resource }

// The schema of a recursive model has to end somewhere.
func (*bush) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	nested := func(name string, attributes map[string]schema.Attribute) map[string]schema.Attribute {
		return map[string]schema.Attribute{name: schema.SingleNestedAttribute{Optional: true, Attributes: attributes}}
	}
	resp.Schema.Attributes = nested("fork", nested("left", map[string]schema.Attribute{}))
}

func (*bush) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	var plan twig
	resp.Diagnostics.Append(req.Plan.Get(ctx, &plan)...)
}
