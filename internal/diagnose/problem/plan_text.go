package problem

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/provider"
)

// A planText rebuilds the two sides of a resource from the plan that Terraform has printed since 0.12.
// It goes by brackets alone, since a paste often loses the indentation.
type planText struct {
	change *plannedChange
	// intended says that the change is no sign of a fault: a create, a destroy, or a replacement on request.
	intended bool
	open     []planLevel
	size     int
}

// A planLevel is a block, a collection, a jsonencode or a heredoc that has not been closed yet.
type planLevel struct {
	planEntry
	before, after *value
	isBlock       bool
	// isText says that it is one string. A heredoc goes on until the line end.
	isText bool
	end    string
}

// A planEntry is the start of a line.
type planEntry struct{ marker, name string }

// MaxResourceSize bounds what is held of one resource in a plan.
const MaxResourceSize = 4 << 20

var (
	planHeading  = regexp.MustCompile(`^# ` + address + ` ((?:will be|must be|has|is) .*)`)
	planResource = regexp.MustCompile(`^(~|!|-/\+|\+/-|\+|-|<=) +(?:resource|data) "(` + typeName + `)" "`)
	planLine     = regexp.MustCompile(`^(?:([-+~!]) +)?(?:([\w-]+|"(?:[^"\\]|\\.)*") += +|([\w-]+) +(?:"[^"]*" +)?(\{))?(.*)`)
	planFragment = regexp.MustCompile(`^[~!] +\w+ += .* -> `)
	planComment  = regexp.MustCompile(` +# (?:forces replacement|whitespace changes)[a-z ]*$`)
	heredoc      = regexp.MustCompile(`^<<[-~]?(\w+)$`)
)

func (r *reader) readPlan(text string) {
	p := &r.plan
	if m := planHeading.FindStringSubmatch(text); m != nil {
		r.startPlan(addressOf(m), !strings.HasPrefix(m[4], "will be updated") && !strings.HasPrefix(m[4], "must be replaced"))
		if strings.HasPrefix(m[4], "has been deleted") {
			r.add(Problem{Kind: ObjectLost, Line: r.line, Resource: addressOf(m), Phases: []provider.Phase{provider.Read}})
		}
		return
	}
	if m := planResource.FindStringSubmatch(text); m != nil {
		if p.change == nil || p.size > 0 {
			r.startPlan(newAddress("", m[2]), m[1] == "+" || m[1] == "-" || m[1] == "<=")
		}
		return
	}
	switch {
	case text == "Changes to Outputs:":
		r.startPlan(Address{}, false)
		p.change.template.Kind = LateOutput
		return
	case p.change == nil && planFragment.MatchString(text):
		r.startPlan(Address{}, false)
	case p.change == nil || text == "" || text[0] == '#' && p.open[len(p.open)-1].end == "":
		return
	}
	if p.size += len(text); p.size > MaxResourceSize || len(p.open) > maxDepth {
		r.Incomplete = r.Incomplete || !p.intended
		r.endPlan()
	} else if strings.HasPrefix(text, "Plan: ") || !p.read(text) {
		r.endPlan()
	}
}

func (r *reader) startPlan(resource Address, intended bool) {
	r.endPlan()
	change := r.newChange(resource)
	r.plan = planText{change: change, intended: intended, open: []planLevel{{before: change.before, after: change.after}}}
	if phase, known := r.Activity[resource]; resource != (Address{}) && !intended && (!known || phase == provider.Read) {
		remember(r.Activity, resource, provider.Plan)
	}
}

func (r *reader) endPlan() {
	p := &r.plan
	for len(p.open) > 1 {
		p.close("")
	}
	if p.change != nil && !p.intended {
		r.addChange(p.change)
	}
	*p = planText{}
}

// read takes one line of a resource, and returns false at its end.
func (p *planText) read(text string) bool {
	comment := ""
	if strings.Contains(text, " # ") {
		comment = planComment.FindString(text)
	}
	text = strings.TrimSuffix(text, comment)
	m := planLine.FindStringSubmatch(text)
	entry, rest := planEntry{m[1], m[2] + m[3]}, strings.TrimSuffix(m[5], ",")
	top := &p.open[len(p.open)-1]
	inHeredoc := top.end != ""
	if strings.Contains(comment, "force") {
		p.noteForcing(entry.name)
	}
	switch {
	case inHeredoc && strings.HasPrefix(text, top.end):
		p.close(text)
	case inHeredoc:
		line := &value{text: strings.TrimSpace(strings.TrimPrefix(text, entry.marker))}
		p.attach(planEntry{marker: entry.marker}, false, line, line)
	case entry.name == "" && rest != "" && strings.IndexByte("}])", rest[0]) >= 0:
		if len(p.open) == 1 {
			return false
		}
		p.close(rest)
	case m[4] != "" && strings.HasPrefix(rest, "}"):
		p.attach(entry, true, newObject(), newObject())
	case m[4] != "" || rest == "{":
		p.open = append(p.open, planLevel{planEntry: entry, before: newObject(), after: newObject(), isBlock: m[4] != ""})
	case strings.HasSuffix(rest, " -> {") || strings.HasSuffix(rest, " -> ["): // the old value has another shape
		p.open = append(p.open, planLevel{planEntry: planEntry{"+", entry.name}, before: &value{kind: list}, after: &value{kind: list}})
	case rest == "[" || rest == "jsonencode(" || heredoc.MatchString(rest):
		level := planLevel{planEntry: entry, before: &value{kind: list}, after: &value{kind: list}, isText: rest != "["}
		if delimiter := heredoc.FindStringSubmatch(rest); delimiter != nil {
			level.end = delimiter[1]
		}
		p.open = append(p.open, level)
	case entry.name != "" || top.before.is(list):
		before, after := planValues(entry.marker, rest)
		p.attach(entry, false, before, after)
	}
	return true
}

func (p *planText) noteForcing(name string) {
	var path []string
	for _, level := range p.open {
		if level.name != "" {
			path = append(path, level.name)
		}
	}
	if name != "" {
		path = append(path, name)
	}
	if len(p.change.forcing) < MaxProblems {
		p.change.forcing = append(p.change.forcing, path)
	}
}

// close ends the innermost level. Its last line can give a new value for the whole.
func (p *planText) close(last string) {
	level := p.open[len(p.open)-1]
	p.open = p.open[:len(p.open)-1]
	if level.isText {
		level.before, level.after = &value{text: level.before.String()}, &value{text: level.after.String()}
		if isUpdate(level.marker) && level.before.text == level.after.text {
			level.before.text += " " // the difference is in white space, which the plan does not show
		}
	}
	if _, after, ok := strings.Cut(last, " -> "); ok {
		level.after = planValue(after)
	}
	p.attach(level.planEntry, level.isBlock, level.before, level.after)
}

func isUpdate(marker string) bool { return marker == "~" || marker == "!" }

// attach puts a value into the sides of the innermost level that its marker gives it to.
func (p *planText) attach(entry planEntry, isBlock bool, before, after *value) {
	put := func(parent, v *value, present bool) {
		if isBlock && parent.is(object) {
			if !parent.fields[entry.name].is(list) {
				parent.fields[entry.name] = &value{kind: list}
			}
			parent = parent.fields[entry.name]
		}
		switch {
		case !present:
		case parent.is(list):
			parent.items = append(parent.items, v)
		default:
			parent.fields[entry.name] = v
		}
	}
	top := p.open[len(p.open)-1]
	put(top.before, before, entry.marker != "+")
	put(top.after, after, entry.marker != "-")
}

// planValues reads `"a" -> "b"`, or one value that stands for both sides.
func planValues(marker, text string) (before, after *value) {
	quoted, _ := strconv.QuotedPrefix(text) // empty if it is no string
	first, second, changes := strings.Cut(text[len(quoted):], " -> ")
	before, after = planValue(quoted+first), planValue(quoted+first)
	if changes {
		after = planValue(second)
	}
	if isUpdate(marker) && after.is(hidden) && before.is(hidden) {
		before.text = "another"
	}
	return before, after
}

func planValue(text string) *value {
	switch {
	case text == "null":
		return nil
	case text == "[]":
		return &value{kind: list}
	case text == "{}":
		return newObject()
	case strings.HasPrefix(text, "(known after") || text == "<computed>":
		return &value{kind: unknown}
	case strings.HasPrefix(text, "(sensitive") || text == "<sensitive>":
		return &value{kind: hidden}
	}
	return primitiveOf(text)
}
