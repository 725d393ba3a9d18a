package problem

import (
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/internal/diagnose/logtext"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// MaxProblems is how many different problems of each gravity are kept.
const MaxProblems = 50

// maxRemembered bounds each table of what the log mentions in passing.
const maxRemembered = 10_000

// A Log is what a text has to say.
type Log struct {
	Problems []*Problem
	// Incomplete says that there were more problems, or larger ones, than the limits allow.
	Incomplete bool
	// Activity is the latest thing that the run did with each type of resource.
	Activity map[Address]provider.Phase
	// References are the attributes that a quoted configuration refers to.
	References map[Reference]bool
}

// A Reference is an expression such as example_disk.main.size.
type Reference struct{ Type, Attribute string }

// A reader hands each line to the recognisers, which work side by side.
type reader struct {
	Log
	line    int
	known   map[problemKey]*Problem
	counts  [gravities]int
	phases  map[string]provider.Phase // by the address of an instance
	passage passage
	plan    planText
	flat    flatPlan
	trace   trace
	array   jsonArray
}

type problemKey struct {
	Address
	identity string
}

// Read finds the problems in a text of any size.
func Read(text io.Reader) (*Log, error) {
	r := &reader{
		Log:   Log{Activity: map[Address]provider.Phase{}, References: map[Reference]bool{}},
		known: map[problemKey]*Problem{}, phases: map[string]provider.Phase{},
	}
	err := logtext.Scan(text, func(line logtext.Line) {
		r.line = line.Number
		if !r.readJSON(line.Verbatim) {
			r.readLine(line)
		}
	})
	r.endPassage()
	r.endPlan()
	r.endFlatPlan()
	r.endTrace()
	r.dropEchoes()
	return &r.Log, err
}

func (r *reader) readLine(line logtext.Line) {
	if r.readProgress(line.Text) {
		r.endPassage()
		return
	}
	r.readTrace(line.Text)
	r.readPassage(line)
	if !line.IsEntry {
		r.readPlan(line.Text)
		r.readFlatPlan(line.Text)
		r.readReferences(line.Text)
	}
}

var (
	progress       = regexp.MustCompile(`(?:^|\s)` + address + `: (Creating|Modifying|Destroying|Refreshing state|Reading|Importing from ID .*)\.\.\.`)
	progressPhases = map[string]provider.Phase{
		"Creating": provider.Create, "Modifying": provider.Update, "Destroying": provider.Delete,
		"Refreshing": provider.Read, "Reading": provider.Read, "Importing": provider.Import,
	}
	reference = regexp.MustCompile(`\b([a-z][a-z0-9-]*_\w+)\.[\w-]+(?:\[[^\]]*\])?\.([a-z]\w*)`)
)

// maxShortLine is the length past which a line is neither progress, nor configuration, nor a frame.
const maxShortLine = 2000

func (r *reader) readProgress(text string) bool {
	if len(text) > maxShortLine || !strings.Contains(text, "...") || strings.Contains(text, "Error: ") {
		return false
	}
	m := progress.FindStringSubmatch(text)
	if m == nil {
		return false
	}
	verb, _, _ := strings.Cut(m[4], " ")
	remember(r.phases, m[1], progressPhases[verb])
	remember(r.Activity, addressOf(m), progressPhases[verb])
	return true
}

func (r *reader) readReferences(text string) {
	if _, expression, ok := strings.Cut(text, " = "); ok && len(text) < maxShortLine && strings.Count(expression, ".") > 1 {
		for _, m := range reference.FindAllStringSubmatch(expression, -1) {
			remember(r.References, Reference{m[1], m[2]}, true)
		}
	}
}

func remember[K comparable, V any](table map[K]V, key K, value V) {
	if _, known := table[key]; known || len(table) < maxRemembered {
		table[key] = value
	}
}

// add keeps a problem, unless it is a repeat.
func (r *reader) add(p Problem) {
	key := problemKey{p.Resource, p.identity()}
	switch first := r.known[key]; {
	case first != nil:
		// Terraform reports a reordered list element by element: what one lost, another has.
		if p.List > 0 && p.Change == Differs && p.Wanted != first.Wanted && (p.Wanted == first.Got || p.Got == first.Wanted) && first.Change == Differs {
			first.Change, first.Path = Reordered, p.Path[:p.List]
		}
	case r.counts[p.Gravity()] == MaxProblems:
		r.Incomplete = true
	default:
		r.counts[p.Gravity()]++
		p.detach()
		r.known[key], r.Problems = &p, append(r.Problems, &p)
	}
}

// detach copies the problem's strings, which would each keep a long piece of the log in memory.
func (p *Problem) detach() {
	for _, names := range [][]string{p.Path, p.Names} {
		for i, name := range names {
			names[i] = strings.Clone(name)
		}
	}
	p.GoType, p.Method, p.Absence, p.Summary = strings.Clone(p.GoType), strings.Clone(p.Method), strings.Clone(p.Absence), strings.Clone(p.Summary)
}

// dropEchoes removes each problem that another one tells better.
func (r *reader) dropEchoes() {
	all := slices.Clone(r.Problems)
	r.Problems = slices.DeleteFunc(r.Problems, func(p *Problem) bool {
		return slices.ContainsFunc(all, func(other *Problem) bool { return other != p && other.explains(p) })
	})
}

func (p *Problem) explains(echo *Problem) bool {
	unnamed := echo.Resource == Address{}
	switch {
	case echo.Kind == LateOutput:
		return p.Kind != LateOutput
	case echo.Kind == PlanNotEmpty && p.Gravity() == Fatal:
		// The plan that a failed apply starts with was not meant to be empty.
		return p.Resource == echo.Resource || p.Kind == InconsistentPlan
	case echo.Kind == Panic && len(echo.Frames) == 0:
		return len(p.Frames) > 0
	case p.Kind != echo.Kind && (echo.Kind != InconsistentResult || p.Kind != ObjectLost), !unnamed && p.Resource != echo.Resource:
		return false
	case unnamed && p.identity() == echo.identity():
		return true
	case p.Change == Reordered && echo.Change != Reordered:
		return echo.List > 0 && slices.Equal(echo.Path[:echo.List], p.Path)
	}
	// A title, or a line of -json, says less of the same.
	bare := len(echo.Path) == 0 && echo.Change == Unstated && echo.Kind != OtherError && echo.Kind != Panic && echo.GoType == ""
	return bare && (len(p.Path) > 0 || p.GoType != "" || unnamed && p.Resource != Address{})
}
