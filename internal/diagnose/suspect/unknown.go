package suspect

import (
	"fmt"

	"github.com/tfprovidervet/tfprovidervet/provider"
)

// leftUnknown finds the saves that pass an unknown on, and the writes that do not always come before them.
func (q *inquiry) leftUnknown() {
	a := q.target
	if a == nil {
		return
	}
	const cure = "give it a value on every path, null if there is nothing"
	assigned := false
	for c := range q.resource.In(q.Phases...) {
		var given, kept []*provider.Write
		for _, w := range c.Writes {
			switch concerned := w.Attribute == a || a.Within(w.Attribute) && !w.Attribute.IsRoot() && !w.Itemised; {
			case !concerned:
			case w.Keeps() && w.Value.Input.Source == provider.Planned:
				kept = append(kept, w)
			default:
				given = append(given, w)
			}
		}
		assigned = assigned || len(given) > 0
		// Where every path gives a value, the callback is hardly the one.
		suspicion := when(len(kept) > 0, 4*hint)
		for _, w := range given {
			score := possible + hint + suspicion + when(w.Unknown == provider.Yes, 6*hint) - when(w.Attribute != a, hint)
			q.add(score, c, w.Site, a, describeWrite(c, w)+[...]string{"", ", but not on every path"}[when(len(kept) > 0, 1)], cure)
		}
		for _, w := range kept {
			if w.Save != nil {
				q.add(likely+when(len(given) == 0, hint), c, w.Save.Site, a, fmt.Sprintf("%s can save %s here as it was planned, unknown", c.Phase, a.Describe()), cure)
			}
		}
	}
	q.blind = q.blind || !assigned
	q.add(possible, nil, a.Site, a, a.Describe()+" is Computed, so it is unknown in the plan unless it is configured", cure)
}
