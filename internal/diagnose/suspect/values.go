package suspect

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/internal/diagnose/problem"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// wrongValue finds who gave the attribute a value other than the planned or configured one.
func (q *inquiry) wrongValue() {
	a := q.target
	switch {
	case a == nil:
		q.wrongID()
		return
	case q.Change == problem.BecameUnknown && q.Kind == problem.PlanNotEmpty:
		q.plannedUnknown()
		return
	}
	written := false
	for c, w := range q.resource.Writes(provider.Create, provider.Update, provider.Read) {
		if score := q.blame(c, w); score > 0 {
			written = written || w.Attribute.Within(a) && !w.Keeps()
			q.add(score, c, w.Site, w.Attribute.Named(), describeWrite(c, w), q.cure(), q.surroundings(c, w)...)
		}
	}
	q.blind = q.blind || !written
	q.declaration(written)
	q.senders()
	if q.Kind == problem.PlanNotEmpty {
		q.planners(possible + hint)
	}
}

// wrongID is for the Plugin SDK's id, which is in no schema.
func (q *inquiry) wrongID() {
	if q.Attribute() != "id" || !q.named() || q.Kind != problem.InconsistentResult {
		return
	}
	for c := range q.resource.In(provider.Update) {
		for _, id := range c.IDWrites {
			q.add(when(id.Empty != provider.Yes, likely-depth(id.Site)), c, id.Site, nil, "Update sets the id here", "keep the id, and make what it is built from ForceNew")
		}
	}
}

// blame scores a write as the source of the wrong value.
func (q *inquiry) blame(c *provider.Callback, w *provider.Write) int {
	a, written := q.target, w.Attribute.Named()
	score := likely - 2*hint
	switch {
	case written == a:
	case written.Within(a) && q.Change != problem.Reordered:
		// The text names only a set, a block or a sensitive parent, and the cause is some part of it.
		score -= 2*hint + when(written.Configurable() == provider.No, 2*hint) + when(q.Change != problem.Unstated && q.Change != problem.ElementDiffers, 2*hint)
		score += when(slices.Contains(q.Names, written.Name) && w.Null != provider.Yes, 2*hint)
	case a.Within(written) && !written.IsRoot() && !w.Keeps() && !w.Itemised && w.Null != provider.Yes:
		score -= 2 * hint
	default:
		return 0
	}
	if w.Keeps() {
		// Passing the prior value on is wrong only in an Update.
		return when(written == a && c.Phase == provider.Update && q.during(provider.Update) && w.Value.Input.Source == provider.State, possible+hint)
	}
	score += when(q.during(c.Phase), 2*hint) + when(w.Value.Remote(), hint) - when(c.Overridden(w), 3*hint) - when(w.Save != nil && w.Save.Lost, 4*hint)
	if written == a {
		score += q.agreement(w)
	}
	return max(score, 1)
}

// agreement says how well the write fits the two values in the log.
func (q *inquiry) agreement(w *provider.Write) int {
	null, whole := w.Null == provider.Yes, !w.Attribute.IsElement()
	switch q.Change {
	case problem.NullToEmpty, problem.Defaulted:
		return -when(null, 5*hint) - when(!w.Guard.Allows(provider.Unset(q.target)), 3*hint) + q.constantAgreement(w)
	case problem.EmptyToNull, problem.Dropped:
		return when(null, 2*hint) - when(w.Null == provider.No && q.resource.SDK == provider.Framework && q.Change == problem.EmptyToNull, 3*hint)
	case problem.Reordered:
		return -when(null, 5*hint) + when(whole, hint) - when(w.Order != nil && w.Order.Kind == provider.InputOrder, 2*hint)
	case problem.Unstated:
		return -when(null, hint)
	}
	return -when(null, 5*hint) + q.constantAgreement(w)
}

func (q *inquiry) constantAgreement(w *provider.Write) int {
	switch {
	case !w.Value.Constant || w.Null == provider.Yes:
		return 0
	case w.Value.Text == q.Got && w.Attribute.Type.IsPrimitive() || w.Value.Zero && q.Change == problem.NullToEmpty:
		return 2 * hint
	}
	return -3 * hint
}

func describeWrite(c *provider.Callback, w *provider.Write) string {
	v, origin := w.Value, ""
	switch {
	case w.Unknown == provider.Yes:
		origin = " as unknown"
	case w.Null == provider.Yes:
		origin = " as null"
	case v.Input.Attribute != nil:
		origin = fmt.Sprintf(" from %s in the %s", v.Input.Attribute.Describe(), v.Input.Source)
	case v.Remote() && v.Field != "":
		origin = " from the response's " + v.Field
	case v.Remote():
		origin = " from the response"
	case v.Constant:
		origin = " as a constant"
	}
	if len(v.Through) > 0 {
		origin += ", through " + strings.Join(v.Through[:min(len(v.Through), 2)], " and ")
	}
	return fmt.Sprintf("%s writes %s here%s", c.Phase, w.Attribute.Named().Describe(), origin)
}

// surroundings are the other lines that have a part in a write: where its order is decided, and where what holds it is stored.
func (q *inquiry) surroundings(c *provider.Callback, w *provider.Write) []rule.Place {
	var places []rule.Place
	if w.Order != nil {
		places = append(places, place(w.Order.Site, "its order is decided here"))
	}
	if owner := w.Attribute.Owner(); owner != nil {
		for _, outer := range slices.Backward(c.WritesOf(owner)) {
			if outer.Index < w.Index {
				return append(places, place(outer.Site, fmt.Sprintf("%s, which holds it, is written here", owner.Describe())))
			}
		}
	}
	return places
}

func (q *inquiry) cure() string {
	switch q.Change {
	case problem.Reordered:
		return "order it as it was configured, or make it a set"
	case problem.NullToEmpty:
		return q.bySDK("leave it unset when it is not configured, or make it Computed", "keep the null when the response is empty, or make the attribute Computed")
	case problem.Defaulted:
		return "make the attribute Computed, give it the server's value as its default, or write it only if it is configured"
	case problem.EmptyToNull:
		return "keep the prior value when both are empty"
	case problem.Dropped, problem.Shrank:
		return "check that it is sent, and keep the prior value if the API never returns it"
	case problem.Grew:
		return "leave out the elements that the server adds, or plan the attribute as unknown"
	}
	if q.target.Configurable() == provider.No {
		return q.bySDK("mark it with SetNewComputed in CustomizeDiff when it will change", "plan it unknown when it will change")
	}
	return q.bySDK("add a DiffSuppressFunc, or keep the configured value when the two mean the same", "use a type with semantic equality, or keep the planned value when the two mean the same")
}

// declaration suspects the schema. Written says that some callback gives the attribute a value of its own.
func (q *inquiry) declaration(written bool) {
	a := q.target
	add := func(score int, at *provider.Attribute, reason, cure string) {
		q.add(score, nil, at.Site, at, at.Describe()+" "+reason, cure)
	}
	for outer := range a.Lineage() {
		if outer.KeepsState() && outer.Computed == provider.Yes && q.Kind == problem.InconsistentResult && q.during(provider.Update) {
			add(likely-2*hint+when(a.Configurable() == provider.No, 4*hint), outer, "is planned with its prior value by UseStateForUnknown", "remove the modifier, or plan it unknown when it will change")
		}
		if q.List > 0 && outer.Type == provider.List && outer != a && q.Change == problem.Differs {
			add(possible+2*hint, outer, "is a list, so elements that come back in another order look changed", "order it as it was configured, or make it a set")
		}
	}
	switch {
	case a.Default != nil && a.Default.Text == q.Wanted && q.Wanted != "":
		add(likely-hint, a, "has a default that the API does not keep", "use the server's default, or make it Computed without one")
	case !written && q.Kind == problem.PlanNotEmpty && q.resource.Refreshes(a) == provider.No:
		add(likely-hint, a, "is never written by Read, so it is missing after an import", "set it in Read")
	case q.Change == problem.Reordered:
		add(possible+2*hint, a, "is a list, whose order counts", q.cure())
	case a.Computed == provider.No && (q.Change == problem.Defaulted || q.Change == problem.NullToEmpty):
		add(possible+2*hint, a, "is not Computed, so it must stay null when it is left out", q.cure())
	default:
		add(possible+hint, a, "is declared here", q.cure())
	}
}

// senders are where the configured value is taken for the request. If it never gets there, the response has another.
func (q *inquiry) senders() {
	if q.Change == problem.NullToEmpty || q.Change == problem.Reordered || q.resource.SDK == provider.Framework {
		return
	}
	for c := range q.resource.In(provider.Create, provider.Update) {
		if reads := c.ReadsOf(q.target); len(reads) > 0 {
			q.add(possible, c, reads[0].Site, q.target, fmt.Sprintf("%s takes %s for its request here", c.Phase, q.target.Describe()), "check that every value reaches the API, also an empty one")
		}
	}
}
