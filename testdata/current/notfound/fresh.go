package notfound

import (
	"context"
	"errors"
	"fmt"

	"github.com/hashicorp/terraform-plugin-framework/resource"

	"example.test/current/api"
)

type inspected struct{ widget }

// The errors that it makes beside a diagnostic are no sentinel, and wrap none.
func (r *inspected) load(resp *resource.ReadResponse) error {
	w, err := r.Client.Get("")
	if err != nil {
		return fmt.Errorf("loading: %w", err)
	}
	if w.Name == "" {
		resp.Diagnostics.AddError("reading", "no name")
		return errors.New("no name")
	}
	if w.Slug == "" {
		resp.Diagnostics.AddError("reading", "no slug")
		return fmt.Errorf("%s has no slug", w.Name)
	}
	if w.Note == "" {
		resp.Diagnostics.AddError("reading", "no note")
		return fmt.Errorf("checking: %w", errors.New("no note"))
	}
	return nil
}

func (r *inspected) Read(ctx context.Context, _ resource.ReadRequest, resp *resource.ReadResponse) {
	if err := r.load(resp); errors.Is(err, api.ErrNotFound) {
		resp.State.RemoveResource(ctx)
	} else if err != nil {
		resp.Diagnostics.AddError("reading", err.Error())
	}
}

type compared struct{ inspected }

func (r *compared) Read(ctx context.Context, _ resource.ReadRequest, resp *resource.ReadResponse) {
	_, err := r.Client.Get("")
	if err == nil {
		resp.Diagnostics.AddError("reading", "not supported")
		err = errors.New("not supported")
	}
	if err == api.ErrNotFound {
		resp.State.RemoveResource(ctx)
	} else {
		resp.Diagnostics.AddError("reading", err.Error())
	}
}
