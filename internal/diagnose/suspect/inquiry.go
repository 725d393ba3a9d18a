package suspect

import (
	"fmt"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/internal/diagnose/problem"
	"github.com/tfprovidervet/tfprovidervet/internal/spelling"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// An inquiry asks the model of one resource about one problem. It finds the suspects that no rule reports.
type inquiry struct {
	*problem.Problem
	*lead
	resource *provider.Resource
	// target is the innermost attribute on the problem's path that the schema has, or nil.
	target *provider.Attribute
}

// aboutValue reports whether the problem's path leads from the root of the schema to an attribute with a wrong value.
func aboutValue(p *problem.Problem) bool {
	return slices.Contains([]problem.Kind{problem.InconsistentResult, problem.InconsistentPlan, problem.InvalidPlan, problem.LeftUnknown, problem.PlanNotEmpty}, p.Kind)
}

// namesWhatIsMissing reports whether the path is the provider's own spelling, which need not be in the schema.
func namesWhatIsMissing(p *problem.Problem) bool {
	return p.Kind == problem.BadKey || p.Kind == problem.BadPlanEdit || p.Kind == problem.Conversion
}

func inquire(p *problem.Problem, r *provider.Resource) *lead {
	q := &inquiry{Problem: p, lead: new(lead), resource: r}
	q.resolve()
	switch p.Kind {
	case problem.InconsistentResult, problem.PlanNotEmpty:
		q.wrongValue()
	case problem.LeftUnknown:
		q.leftUnknown()
	case problem.InvalidPlan, problem.InconsistentPlan:
		q.wrongPlan()
	case problem.ObjectLost:
		q.objectLost()
	case problem.Conversion:
		q.conversion()
	case problem.BadKey, problem.BadPlanEdit, problem.BadValue:
		q.refusedKey()
	case problem.OtherError:
		q.libraryError()
	}
	return q.lead
}

func (q *inquiry) resolve() {
	at, keyTaken := q.resource.Schema, false
	for i, name := range q.Path {
		child := at.Innermost().Field(name)
		if child == nil && i == 0 && name != "id" && q.named() && !namesWhatIsMissing(q.Problem) && at.Open == nil {
			child = nestedByName(at, name) // a paste, or a quoted line of the configuration, can start inside a block
		}
		switch {
		case child != nil:
			at, keyTaken = child, false
			q.target, q.attribute = child, child.Path
		case at.Type == provider.Map && !keyTaken:
			keyTaken = true
		case at.Innermost().Open != nil:
			q.blind = true
			return
		default:
			if name != "id" {
				q.lacks, q.nearest = name, spelling.Nearest(name, at.Names())
			}
			return
		}
	}
}

func nestedByName(root *provider.Attribute, name string) *provider.Attribute {
	for a := range root.All() {
		if a.Name == name {
			return a
		}
	}
	return nil
}

// named reports whether the text says which resource it is about. If not, a suspect needs more to speak for it.
func (q *inquiry) named() bool { return q.Resource != problem.Address{} }

func (q *inquiry) during(phase provider.Phase) bool { return slices.Contains(q.Phases, phase) }

// add notes a suspect. The callback and the attribute may be nil.
func (q *inquiry) add(score int, c *provider.Callback, site *provider.Site, a *provider.Attribute, reason, cure string, related ...rule.Place) {
	if site != nil && score > 0 {
		q.suspects = append(q.suspects, newSuspect(score, c, site, a, reason, cure, related...))
	}
}

func newSuspect(score int, c *provider.Callback, site *provider.Site, a *provider.Attribute, reason, cure string, related ...rule.Place) Suspect {
	s := Suspect{Position: site.Position, Rule: NoRule, Reason: rule.Printable(reason), Cure: rule.Printable(cure), score: score}
	if c != nil {
		s.follow([]visit{{c.Phase, site}}, nil)
	}
	if a != nil && !a.IsRoot() {
		s.Attribute = a.Path
		s.relate(declared(a))
	}
	s.relate(related...)
	return s
}

// bySDK picks the words for the resource's library.
func (q *inquiry) bySDK(pluginSDK, framework string) string {
	if q.resource.SDK == provider.PluginSDK {
		return pluginSDK
	}
	return framework
}

func (q *inquiry) objectLost() {
	if !q.named() {
		return
	}
	for _, c := range q.resource.Callbacks {
		score := when(q.during(c.Phase) || len(q.Phases) == 0 && (c.Phase == provider.Create || c.Phase == provider.Update), likely-2*hint)
		cure := "return an error instead, or wait until the API shows the new object"
		if c.Phase == provider.Read {
			cure = "do so only when the API says that the object is gone, and look it up as Create made it"
		}
		for _, end := range c.Returns {
			switch {
			case end.Fails == provider.Yes || score == 0:
			case end.Removes() && end.ID != nil:
				q.add(score+hint, c, end.ID.Site, nil, fmt.Sprintf("%s clears the id here, and can then report success", c.Phase), cure, place(end.ID.LastTest().Site, "this test leads there"))
			case end.Removes():
				q.add(score+hint, c, end.Save.Site, nil, fmt.Sprintf("%s removes the resource here, and can then report success", c.Phase), cure)
			case c.Phase == provider.Create && end.ID == nil && end.Save == nil:
				q.add(score, c, end.Site, nil, "Create can return here with neither an object nor an error", q.bySDK("call SetId", "save the state")+" first, or return an error")
			case end.ID != nil && end.ID.Empty != provider.No:
				q.add(score-3*hint, c, end.ID.Site, nil, "the id that is set here may be empty", "return an error if the response has no id")
			}
		}
	}
}

// refusedKey finds the calls that use the key in the way that the error names.
func (q *inquiry) refusedKey() {
	reason, cure := "the schema has no such name", "use a name that the schema has, or declare this one"
	switch q.Kind {
	case problem.BadPlanEdit:
		reason, cure = "the SDK refused it", "only a top-level Computed key can be planned, and only a changed one can force a replacement"
	case problem.BadValue:
		reason, cure = "the value is not of its type", "convert the value, and set a block as a whole, as a slice of maps"
	}
	for _, c := range q.resource.Callbacks {
		for _, access := range c.Accesses {
			path := access.Key
			if access.Missing != nil {
				path = access.Missing.Path()
			} else if access.Input.Attribute != nil {
				path = access.Input.Attribute.Path
			}
			near := closenessOf(path, q.Attribute())
			if q.Method == "" && access.Missing != nil && access.Missing.Name == leaf(q.Attribute()) {
				near = same
			}
			if near >= nested && (access.Method == q.Method && q.Method != "" || access.Missing != nil && (q.Method == "" || access.Kind == provider.Sets)) {
				score := likely - when(near == nested, 3*hint) - when(q.Kind == problem.BadKey && access.Missing == nil && !q.named(), likely)
				q.add(score, c, access.Site, access.Input.Attribute, fmt.Sprintf("%s uses %q here, and %s", c.Phase, path, reason), cure)
			}
		}
		if q.Kind == problem.BadValue && q.target != nil {
			for _, w := range c.WritesOf(q.target) {
				exact := w.GoType != nil && w.GoType.Name == q.GoType
				q.add(likely+when(exact, 2*hint)-when(w.Null == provider.Yes, 3*hint), c, w.Site, q.target, fmt.Sprintf("%s writes %q here, and %s", c.Phase, q.target.Path, reason), cure)
			}
		}
	}
	q.blind = q.blind || len(q.suspects) == 0 || q.lacks != "" && q.target != nil
}

// libraryError takes the errors whose words come from the framework or the API, and whose cause is in the provider.
func (q *inquiry) libraryError() {
	if read := q.resource.Callback(provider.Read); read != nil && q.Resource.Kind == provider.Managed && q.during(provider.Read) && notFound.MatchString(q.Text) {
		for i, call := range read.Calls[:min(len(read.Calls), maxSuspects)] {
			q.add(when(!call.Waits, likely-2*hint-i), read, call.Site, nil, fmt.Sprintf("Read may fail when %s does not find its object", call.Name),
				q.bySDK(`on not-found, call SetId("")`, "on not-found, call RemoveResource")+" and return without an error")
		}
	}
	if q.Summary == "Duplicate Set Element" && q.target != nil {
		for c, w := range q.resource.Writes(provider.Create, provider.Update, provider.Read) {
			if w.Attribute == q.target && !w.Keeps() && w.Null != provider.Yes {
				q.add(likely+when(q.during(c.Phase), hint), c, w.Site, q.target, fmt.Sprintf("%s fills the set %q here", c.Phase, q.target.Path), "leave out the repeats, or make it a list")
			}
		}
	}
}
