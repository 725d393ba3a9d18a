package lostdiag

import (
	"context"
	"log"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"

	"example.test/current/base"
)

type beacon struct{ base.Resource }

func (*beacon) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{"id": schema.StringAttribute{Computed: true}}
}

func (r *beacon) Delete(context.Context, resource.DeleteRequest, *resource.DeleteResponse) {
	answer, err := r.Client.HTTP.Get("/beacon")
	if err != nil {
		log.Print(err, answer.Status) // audit
	}
}
