package lostdiag

import (
	"context"
	"errors"
	"log"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"example.test/current/api"
	"example.test/current/base"
)

type ledger struct {
	base.Resource
	desks desks
}

type desks interface {
	Open() (desk, error)
	Enter() (*api.Entry, error)
}

type desk interface{ Close() error }

type ledgerModel struct {
	ID types.String `tfsdk:"id"`
}

func (r *ledger) Configure(_ context.Context, req resource.ConfigureRequest, _ *resource.ConfigureResponse) {
	r.Client = req.ProviderData.(*api.Client)
	r.desks = req.ProviderData.(desks)
}

func (*ledger) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema.Attributes = map[string]schema.Attribute{"id": schema.StringAttribute{Computed: true}}
}

func (r *ledger) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	entry, err := r.desks.Enter()
	if err != nil {
		resp.Diagnostics.AddError("entering", err.Error()) // want `warning: .*saves a state made from the failed call's result`
	}
	resp.State.Set(ctx, ledgerModel{ID: types.StringValue(entry.GetID())})
}

func (r *ledger) owner() (*api.Grant, error) {
	w, err := r.Client.Get("")
	if err != nil {
		return nil, err
	}
	return w.Owner, nil
}

func (r *ledger) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	checked, err := r.owner()
	if err != nil {
		resp.Diagnostics.AddError("reading", err.Error())
	}
	if resp.Diagnostics.HasError() {
		return
	}
	owner, err := r.owner()
	if err != nil {
		resp.Diagnostics.AddError("reading again", err.Error()) // want `warning: .*goes on after this error`
	}
	log.Print(checked.Level, owner.Level)
	level, err := levelOf(checked)
	if err != nil {
		resp.Diagnostics.AddError("converting", err.Error()) // want `warning: .*goes on after this error`
	}
	log.Print(*level)
}

func levelOf(grant *api.Grant) (*string, error) {
	if grant.UserID == "" {
		return nil, errors.New("nobody has it")
	}
	level := grant.Level
	return &level, nil
}

func (r *ledger) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	w, err := r.Client.Update(api.Widget{})
	if err != nil {
		resp.Diagnostics.AddError("updating "+w.Name, err.Error()) // audit
		return
	}
	if w, err = r.Client.Get(""); err != nil && w != nil {
		log.Print(w.Name)
	}
}

func (r *ledger) Delete(ctx context.Context, req resource.DeleteRequest, resp *resource.DeleteResponse) {
	desk, err := r.desks.Open()
	if err != nil {
		resp.Diagnostics.AddError("opening", err.Error()) // want `warning: .*goes on after this error`
	}
	desk.Close()
}
