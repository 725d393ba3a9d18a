package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/hashicorp/terraform-exec/tfexec"
	tfjson "github.com/hashicorp/terraform-json"
)

// An unmet says how the provider fell short of a step. Any other error is a fault of the case.
type unmet string

func (u unmet) Error() string { return string(u) }

// firstID is the id of the first widget that the API makes.
const firstID = "1"

// do takes one step. docs/proof.md lists them.
func (w *workspace) do(step string) error {
	verb, argument, _ := strings.Cut(step, " ")
	switch verb {
	case "apply":
		return w.apply(argument)
	case "settled":
		return w.settled()
	case "in-place":
		return w.inPlace(argument)
	case "import":
		return w.importAnew()
	case "destroy":
		return w.record(func() error { return w.cli.Destroy(w.ctx) })
	case "vanish":
		w.server.Clear()
		return nil
	case "refused":
		return w.refused(argument)
	case "tracked":
		return w.tracked()
	case "holds":
		return w.holds(argument)
	}
	return fmt.Errorf("there is no step %q", verb)
}

func (w *workspace) apply(config string) error {
	if err := w.configure(config); err != nil {
		return err
	}
	return w.record(func() error { return w.cli.Apply(w.ctx) })
}

func (w *workspace) plan(options ...tfexec.PlanOption) (changes bool, err error) {
	err = w.record(func() (err error) {
		changes, err = w.cli.Plan(w.ctx, options...)
		return err
	})
	return changes, err
}

func (w *workspace) settled() error {
	changes, err := w.plan()
	if changes {
		return unmet("the plan is not empty")
	}
	return err
}

func (w *workspace) inPlace(config string) error {
	if err := w.configure(config); err != nil {
		return err
	}
	if _, err := w.plan(tfexec.Out("plan")); err != nil {
		return err
	}
	plan, err := w.cli.ShowPlanFile(w.ctx, "plan")
	if err != nil {
		return err
	}
	if slices.ContainsFunc(plan.ResourceChanges, func(r *tfjson.ResourceChange) bool { return !r.Change.Actions.Update() }) {
		return unmet("the plan is not an update in place")
	}
	return nil
}

func (w *workspace) importAnew() error {
	if err := os.Remove(w.path("terraform.tfstate")); err != nil {
		return err
	}
	return w.record(func() error { return w.cli.Import(w.ctx, strings.ReplaceAll(w.name, "/", "_")+".example", firstID) })
}

// refused takes a step while the API refuses an operation. The user must be shown the API's error.
func (w *workspace) refused(argument string) error {
	operation, step, _ := strings.Cut(argument, " ")
	w.server.Refuse(operation)
	defer w.server.Refuse("")
	err := w.do(step)
	switch _, failed := errors.AsType[unmet](err); {
	case err == nil:
		return unmet(operation + " was refused, and the command succeeded")
	case !failed:
		return err
	case !strings.Contains(w.printed, operation+": 503"):
		return unmet("the command failed without the API's error")
	}
	return nil
}

func (w *workspace) tracked() error {
	state, err := w.cli.Show(w.ctx)
	if err != nil {
		return err
	}
	var resources []*tfjson.StateResource
	if state.Values != nil {
		resources = state.Values.RootModule.Resources
	}
	for id := range w.server.Widgets() {
		if !slices.ContainsFunc(resources, func(r *tfjson.StateResource) bool { return r.AttributeValues["id"] == id }) {
			return unmet(fmt.Sprintf("widget %s exists, and is not in the state", id))
		}
	}
	return nil
}

// holds compares a field of the API's only widget with a JSON value.
func (w *workspace) holds(argument string) error {
	field, want, _ := strings.Cut(argument, " ")
	widgets := w.server.Widgets()
	if len(widgets) != 1 {
		return unmet(fmt.Sprintf("there are %d widgets", len(widgets)))
	}
	for _, widget := range widgets {
		fields := map[string]json.RawMessage{field: json.RawMessage("missing")}
		encoded, err := json.Marshal(widget)
		if err := errors.Join(err, json.Unmarshal(encoded, &fields)); err != nil {
			return err
		}
		if got := string(fields[field]); got != want {
			return unmet(fmt.Sprintf("%s is %s, not %s", field, got, want))
		}
	}
	return nil
}
