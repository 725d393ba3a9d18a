package suspect

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/internal/diagnose/problem"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// wrongPlan finds the resource's own code that plans the attribute.
func (q *inquiry) wrongPlan() {
	a := q.target
	if q.Change == problem.ActionChanged {
		for c := range q.resource.In(provider.Plan) {
			for _, edit := range c.PlanEdits {
				q.add(when(edit.Method == "ForceNew", likely+4*hint), c, edit.Site, edit.Input.Attribute,
					fmt.Sprintf("ForceNew(%q) may be decided by a value that is unknown in the first plan", edit.Key), "ask NewValueKnown first, and force the replacement if it is not")
			}
		}
	}
	if a == nil {
		return
	}
	q.planners(likely)
	if q.Kind == problem.InconsistentPlan {
		// Any argument can be fed from elsewhere, but nothing feeds an attribute that only the provider sets.
		flips := q.Change == problem.NullToEmpty || q.Change == problem.EmptyToNull
		q.add(when(a.Configurable() == provider.No, likely-hint)+when(a.IsNormalised() == provider.Yes || a.HasDefault == provider.Yes, possible)+when(flips, possible), nil, a.Site, a,
			a.Describe()+" is planned by the provider, perhaps differently once its inputs are known", "plan it unknown while any of its inputs is")
		return
	}
	for outer := range a.Lineage() {
		switch {
		case outer.HasDefault == provider.Yes:
			q.add(likely-hint, nil, outer.Site, outer, outer.Describe()+" is planned with its default", "make it Computed")
		case len(outer.Modifiers) > 0 && (outer.KeepsState() || outer.HasOwnModifier()):
			q.add(likely-2*hint, nil, outer.Site, outer, outer.Describe()+" has a plan modifier that can depart from the configuration", "leave a configured value as it is")
		}
	}
	q.add(possible+hint, nil, a.Site, a, a.Describe()+" is declared here", "make it Computed if the provider may choose its value")
}

// planners are the plan modifiers and the edits that give the attribute a planned value.
func (q *inquiry) planners(score int) {
	a := q.target
	cure := "plan only a Computed attribute that is not configured, and give it the same value each time or leave it unknown"
	for c := range q.resource.In(provider.Plan) {
		for _, w := range c.Writes {
			related := w.Attribute.Within(a) || a.Within(w.Attribute) && !w.Attribute.IsRoot() && !w.Itemised
			if related && w.Value.Input != (provider.Input{Attribute: w.Attribute, Source: provider.Planned}) {
				agrees := w.Value.Constant && w.Value.Text == q.Got && q.Got != "" || w.Unknown == provider.Yes && q.Change == problem.BecameUnknown
				q.add(score+when(w.Attribute == a, hint)+when(agrees, 2*hint)+when(isUnstable(w.Value), 8*hint), c, w.Site, w.Attribute.Named(), describeWrite(c, w), cure)
			}
		}
		for _, edit := range c.PlanEdits {
			if edited := edit.Input.Attribute; edited != nil && a.Within(edited) && (edit.Method != "ForceNew" || q.Replaces) {
				q.add(score+hint+when(edit.Value != nil && isUnstable(edit.Value), 8*hint), c, edit.Site, edited, fmt.Sprintf("%s(%q) changes its plan here", edit.Method, edit.Key), cure)
			}
		}
	}
}

// isUnstable reports whether a value comes from the clock or from chance.
func isUnstable(v *provider.Value) bool {
	return slices.ContainsFunc(v.Through, func(name string) bool {
		return name == "time.Now" || strings.HasPrefix(name, "uuid.") || strings.HasPrefix(name, "rand.")
	})
}

// plannedUnknown is for a plan whose only changes are "known after apply".
func (q *inquiry) plannedUnknown() {
	a := q.target
	q.planners(likely)
	if a.Computed == provider.Yes {
		q.add(possible-hint+when(q.Replaces, likely), nil, a.Site, a, a.Describe()+" is Computed, and nothing keeps its prior value in the plan",
			q.bySDK("set it in Read, to nil if there is nothing", "add UseStateForUnknown if it does not change"))
	}
}
