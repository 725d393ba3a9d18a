package lateid

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	"example.test/current/api"
)

type service interface {
	New() (*api.Widget, error)
	NewDraft() (*api.Widget, error)
	Address() (*api.Widget, error)
	Submit(*api.Widget) error
	CheckResponse(*api.Widget) error
	Terminate(*api.Widget) error
}

func inTwoSteps(first func(service) (*api.Widget, error), second func(service, *api.Widget) error) *schema.Resource {
	return &schema.Resource{Create: func(d *schema.ResourceData, meta any) error {
		w, err := first(meta.(service))
		if err != nil {
			return err
		}
		if err := second(meta.(service), w); err != nil {
			return err
		}
		d.SetId(w.ID)
		return nil
	}}
}

func create(s service) (*api.Widget, error) { return s.New() }

func submit(s service, w *api.Widget) error {
	return s.Submit(w) // want `warning: lateid.Made: if service.Submit fails`
}

func Made() *schema.Resource { return inTwoSteps(create, submit) }

func Drafted() *schema.Resource {
	return inTwoSteps(func(s service) (*api.Widget, error) { return s.NewDraft() }, submit)
}

func Addressed() *schema.Resource {
	return inTwoSteps(func(s service) (*api.Widget, error) { return s.Address() }, submit)
}

func Examined() *schema.Resource {
	return inTwoSteps(create, func(s service, w *api.Widget) error { return s.CheckResponse(w) })
}

func Terminated() *schema.Resource {
	return inTwoSteps(create, func(s service, w *api.Widget) error {
		err := submit(s, w)
		if err != nil {
			s.Terminate(w)
		}
		return err
	})
}
