package listorder

import (
	"context"
	"sort"

	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"

	"example.test/current/base"
)

type queue struct{ base.Resource }

type queued struct {
	Name string `tfsdk:"name"`
}

func (*queue) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{"guests": schema.ListNestedAttribute{
		Required: true, NestedObject: schema.NestedAttributeObject{Attributes: map[string]schema.Attribute{"name": schema.StringAttribute{Required: true}}},
	}}
}

// The server's revision may be the place that each was given.
func (r *queue) Read(ctx context.Context, _ resource.ReadRequest, resp *resource.ReadResponse) {
	w, _ := r.Client.Get("")
	sort.Slice(w.Parts, func(i, j int) bool { return w.Parts[i].Revision < w.Parts[j].Revision })
	var guests []queued
	for _, part := range w.Parts {
		guests = append(guests, queued{part.Name})
	}
	resp.State.SetAttribute(ctx, path.Root("guests"), guests) // audit
}
