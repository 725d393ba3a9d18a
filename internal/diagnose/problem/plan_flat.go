package problem

import (
	"regexp"
	"strconv"
	"strings"
)

// A flatPlan reads the plans of Terraform 0.11, and of the acceptance tests of that time, which have a line for each flat key.
type flatPlan struct {
	change *plannedChange
	// elements finds the two sides of a list's element by the key that leads to it.
	elements map[string][2]*value
	size     int
}

const flatValue = `("(?:[^"\\]|\\.)*"|<\w+>)`

var (
	flatHeading = regexp.MustCompile(`^(?:~|-/\+|UPDATE:|DESTROY/CREATE:) ` + address + `(?:\.\d+)?(?: \(new resource required\))?$`)
	flatLine    = regexp.MustCompile(`^(\S+): +` + flatValue + ` => ` + flatValue + `( \(forces new resource\))?`)
)

func (r *reader) readFlatPlan(text string) {
	f := &r.flat
	if f.change != nil && text != "" {
		m := flatLine.FindStringSubmatch(text)
		if f.size += len(text); m != nil && f.size <= MaxResourceSize {
			f.read(m[1], planValue(m[2]), planValue(m[3]))
			// A replacement always gives a new id.
			if m[4] != "" && m[1] != "id" && len(f.change.forcing) < MaxProblems {
				f.change.forcing = append(f.change.forcing, flatPath(m[1]))
			}
			return
		}
		r.Incomplete = r.Incomplete || m != nil
		r.endFlatPlan()
	}
	if m := flatHeading.FindStringSubmatch(text); m != nil {
		*f = flatPlan{change: r.newChange(addressOf(m)), elements: map[string][2]*value{}}
	}
}

func (r *reader) endFlatPlan() {
	if len(r.flat.elements) > 0 {
		r.addChange(r.flat.change)
	}
	r.flat = flatPlan{}
}

func (f *flatPlan) read(key string, before, after *value) {
	parts := strings.SplitN(key, ".", maxDepth)
	if last := parts[len(parts)-1]; last == "#" || last == "%" {
		if parts = parts[:len(parts)-1]; !after.is(unknown) || len(parts) == 0 {
			return // the elements follow
		}
	}
	parents := [2]*value{f.change.before, f.change.after}
	for i, part := range parts {
		prefix := strings.Join(parts[:i+1], ".")
		sides, known := f.elements[prefix]
		if !known {
			if sides = [2]*value{before, after}; i < len(parts)-1 {
				sides = [2]*value{containerFor(parts[i+1]), containerFor(parts[i+1])}
			}
			f.elements[prefix] = sides
			for side, parent := range parents {
				switch v := sides[side]; {
				case v.is(primitive) && v.text == "": // this form writes null so
				case parent.is(list):
					parent.items = append(parent.items, v)
				case parent.is(object):
					parent.fields[part] = v
				}
			}
		}
		parents = sides
	}
}

func containerFor(part string) *value {
	if _, err := strconv.Atoi(strings.TrimPrefix(part, "~")); err == nil {
		return &value{kind: list}
	}
	return newObject()
}
