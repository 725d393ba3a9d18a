package suspect

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/internal/diagnose/source"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// conversion finds the places where the framework converts what the error describes. The error often names no resource,
// and its path starts at the value that was being converted, so each clue counts by itself.
func (q *inquiry) conversion() {
	if q.resource.SDK != provider.Framework {
		return
	}
	for _, c := range q.resource.Callbacks {
		if q.Absence != "" {
			q.decodings(c)
		} else {
			q.bindings(c)
			q.builtValues(c)
		}
	}
	if q.target != nil && q.named() {
		q.add(possible, nil, q.target.Site, q.target, q.target.Describe()+" is declared here", "make the Go type agree with it")
	}
	q.blind = len(q.suspects) <= 1
}

// pathClue is positive if the error's path can lead to the attribute, and negative if it cannot.
func (q *inquiry) pathClue(a *provider.Attribute) int {
	switch wanted := q.Attribute(); {
	case wanted == "":
		return when(a.IsRoot() || a.IsElement(), hint)
	case a.Path == wanted:
		return 4 * hint
	case strings.HasSuffix(a.Path, "."+wanted):
		return 3 * hint
	case closenessOf(a.Path, wanted) == nested:
		return hint
	}
	return -proven
}

// typeClue compares a Go type with the error's. The two may qualify or alias it differently.
func (q *inquiry) typeClue(name string) int {
	shape := func(name string) string {
		bare := strings.TrimLeft(name, "*[]")
		return name[:len(name)-len(bare)] + strings.TrimSuffix(leaf(bare), "Value")
	}
	switch {
	case q.GoType == "":
		return 0
	case shape(name) != shape(q.GoType):
		return -4 * hint
	case strings.Contains(q.GoType, ".") && !strings.Contains(q.GoType, "types."):
		return 4 * hint
	}
	return 2 * hint
}

func (q *inquiry) baseline(c *provider.Callback) int {
	return when(q.named(), possible) + when(q.during(c.Phase), hint)
}

func (q *inquiry) decodings(c *provider.Callback) {
	for _, use := range c.Uses {
		fails, scenario, can := use.FailsOnNull, provider.Null(use.Input), c.CanBeNull
		if q.Absence == "unknown" {
			fails, scenario, can = use.FailsOnUnknown, provider.NotYetKnown(use.Input), c.CanBeUnknown
		}
		if use.Kind != provider.Decodes || !fails {
			continue
		}
		a := use.Input.Attribute
		score := q.baseline(c) + q.pathClue(a) + q.typeClue(use.Operation)
		if score <= 0 || !use.Guard.Allows(scenario) {
			continue
		}
		// After an import even a required attribute is null.
		score += when(can(use.Input) == provider.Yes, 2*hint) - when(can(use.Input) == provider.No, 4*hint)
		related := place(use.Field, "it goes into this field")
		q.add(score, c, use.Site, a.Named(), fmt.Sprintf("%s decodes %s into %s here, which cannot hold %s", c.Phase, a.Describe(), use.Operation, q.Absence),
			fmt.Sprintf("decode it into one of the framework's types, or test whether it is %s first", q.Absence), related)
	}
}

func (q *inquiry) bindings(c *provider.Callback) {
	for _, b := range c.Bindings {
		name := "a map of attributes"
		if b.GoType != nil {
			name = b.GoType.Name
		}
		score := q.baseline(c) + q.typeClue(name)
		site := cmp.Or(b.Field, b.Site)
		if len(q.Names) == 0 {
			score += q.pathClue(b.Attribute)
		} else {
			i := slices.IndexFunc(b.Fields, func(field provider.ModelField) bool {
				return slices.ContainsFunc(q.Names, func(name string) bool { return name == field.Tag || source.Fold(name) == source.Fold(field.Name) })
			})
			inSchema := slices.ContainsFunc(q.Names, func(name string) bool { return b.Attribute.Field(name) != nil })
			score += when(inSchema != (i >= 0), 4*hint) - when(!inSchema && i < 0 || len(b.Fields) == 0, proven)
			if site = cmp.Or(b.Model, site); i >= 0 {
				site = cmp.Or(b.Fields[i].Site, site)
			}
		}
		q.add(when(score >= possible, score), nil, site, b.Attribute.Named(), fmt.Sprintf("%s converts between %s and %s", c.Phase, b.Attribute.Describe(), name),
			"make the two agree in their fields and types", place(b.Site, "it is converted here"))
	}
}

// builtValues are the collections and objects whose type the provider spells out itself.
func (q *inquiry) builtValues(c *provider.Callback) {
	if q.GoType != "" || len(q.Path) == 0 {
		return
	}
	missingType := strings.Contains(q.Text, "MISSING TYPE") || strings.Contains(q.Text, "ObjectType[] /")
	for _, w := range c.Writes {
		if clue := q.pathClue(w.Attribute); clue > hint && !w.Keeps() && !w.Attribute.IsElement() {
			score := q.baseline(c) + clue + when(w.Untyped && missingType, 4*hint) + when(w.Declared != nil && !missingType, 2*hint)
			q.add(score, c, w.Site, w.Attribute, describeWrite(c, w), "build it with the schema's own type, also when it is null")
		}
	}
}
