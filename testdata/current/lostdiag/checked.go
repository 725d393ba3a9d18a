package lostdiag

import (
	"context"
	"log"

	"github.com/hashicorp/terraform-plugin-framework/resource"

	"example.test/current/api"
	"example.test/current/base"
)

type probe struct{ base.Resource }

func (*probe) Schema(context.Context, resource.SchemaRequest, *resource.SchemaResponse) {}

// A nil has no type, so it does not get past the assertion.
func (r *probe) Create(_ context.Context, _ resource.CreateRequest, resp *resource.CreateResponse) {
	answer, err := r.Client.Raw("")
	if err != nil {
		resp.Diagnostics.AddError("creating", err.Error())
	}
	if w, ok := answer.(*api.Widget); !ok || w.Name == "" {
		log.Print("odd answer")
	}
	switch grant := answer.(type) {
	case *api.Grant:
		log.Print(grant.Level)
	}
}

func (r *probe) Read(_ context.Context, _ resource.ReadRequest, resp *resource.ReadResponse) {
	answer, err := r.Client.Raw("")
	if err != nil {
		resp.Diagnostics.AddError("reading", err.Error()) // want `warning: .*goes on after this error`
	}
	w, _ := answer.(*api.Widget)
	log.Print(w.Name)
}

// Code out of sight that is told of the failure may skip the function.
func (r *probe) Update(_ context.Context, _ resource.UpdateRequest, resp *resource.UpdateResponse) {
	w, err := r.Client.Get("")
	if err != nil {
		resp.Diagnostics.AddError("updating", err.Error())
	}
	api.OpenIf(err == nil).Then(func() { log.Print(w.Name) })
}

func (r *probe) fetch() (*api.Grant, error) {
	w, err := r.Client.Get("")
	if err != nil {
		return nil, err
	}
	return &api.Grant{Level: w.Name}, nil
}

func (r *probe) Delete(_ context.Context, _ resource.DeleteRequest, resp *resource.DeleteResponse) {
	grant, err := r.fetch()
	if err != nil {
		resp.Diagnostics.AddError("deleting", err.Error())
	}
	api.OpenIf(grant != nil).Then(func() { log.Print(grant.Level) })
}
