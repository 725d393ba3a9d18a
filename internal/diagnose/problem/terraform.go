package problem

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/provider"
)

// someProvider stands for a provider's name, which has been quoted in several ways.
const someProvider = `[Pp]rovider .{0,300}?`

// terraformWordings are the checks that Terraform and OpenTofu make of what a provider returns.
var terraformWordings = []wording{
	{"unexpected new value", regexp.MustCompile(address + `, ` + someProvider + `produced an unexpected new value(?::| for) `), readResult},
	{"tolerating it", regexp.MustCompile(`produced an (?:unexpected new value|invalid plan) for ` + address + `, but we are tolerating it[^:]*:?`), readTolerated},
	{"learned so far", regexp.MustCompile(address + ` to include new values learned so far during apply, ` + someProvider +
		`(produced an invalid new value for |changed the planned action)`), readFinalPlan},
	{"diffs didn't match", regexp.MustCompile(address + `(?:\.\d+)?: diffs didn't match during apply(?:.{0,1000}?Mismatch reason: [a-z ]+: ([\w.#%]+))?`), readOldFinalPlan},
	{"planned an invalid value", regexp.MustCompile(`planned an invalid value for ` + address), readInvalidPlan},
	{"an unknown value for", regexp.MustCompile(`(?:still indicated|returned) an unknown value for ` + address), readUnknown},
	{"not wholly known", regexp.MustCompile(`produced a value for ` + address + ` that is not wholly known`), readUnknown},
	{"ImportStateVerify", regexp.MustCompile(`ImportStateVerify attributes not equivalent`), readImportCheck},
}

func readResult(m *message, groups []string, rest string) { m.reportResult(m.about(groups), rest) }

func (m *message) reportResult(p Problem, complaint string) {
	if len(p.Phases) != 1 || p.Phases[0] == provider.Delete {
		p.Phases = []provider.Phase{provider.Create, provider.Update}
	}
	if p.takeComplaint(complaint); len(p.Path) == 0 && p.Change == Dropped {
		m.report(ObjectLost, p)
	} else {
		m.report(InconsistentResult, p)
	}
}

func readTolerated(m *message, groups []string, rest string) {
	rest, _, _ = strings.Cut(rest, "but we are tolerating it")
	for _, complaint := range strings.SplitN(rest, " - .", maxRemembered)[1:] {
		p := m.about(groups)
		if p.Tolerated = true; strings.Contains(groups[0], "an invalid plan for") {
			m.reportInvalidPlan(p, "."+complaint)
		} else {
			m.reportResult(p, "."+complaint)
		}
	}
}

func readFinalPlan(m *message, groups []string, rest string) {
	p := m.about(groups)
	if p.Phases = []provider.Phase{provider.Plan}; strings.HasPrefix(groups[4], "changed") {
		p.Change = ActionChanged
	} else {
		p.takeComplaint(rest)
	}
	m.report(InconsistentPlan, p)
}

func readOldFinalPlan(m *message, groups []string, _ string) {
	p := m.about(groups)
	p.Phases, p.Path = []provider.Phase{provider.Plan}, flatPath(groups[4])
	m.report(InconsistentPlan, p)
}

func readInvalidPlan(m *message, groups []string, rest string) {
	p := m.about(groups)
	complaint, inRefresh := strings.CutPrefix(rest, " during refresh: ")
	if !inRefresh {
		m.reportInvalidPlan(p, rest)
		return
	}
	p.Phases = []provider.Phase{provider.Read}
	p.takeComplaint(complaint)
	m.report(LeftUnknown, p)
}

func (m *message) reportInvalidPlan(p Problem, complaint string) {
	p.Phases = []provider.Phase{provider.Plan}
	p.takeComplaint(complaint)
	m.report(InvalidPlan, p)
}

func readUnknown(m *message, groups []string, rest string) {
	p := m.about(groups)
	if !strings.HasPrefix(groups[0], "still") {
		p.Phases = []provider.Phase{provider.Read}
	} else if len(p.Phases) != 1 {
		p.Phases = []provider.Phase{provider.Create, provider.Update}
	}
	p.takePath(rest)
	m.report(LeftUnknown, p)
}

var importedKey = regexp.MustCompile(`(?:[-+]|\(string\) \(len=\d+\)) "([\w.#%]+)":`)

// readImportCheck takes the acceptance tests' way of saying that the plan after an import would not be empty.
func readImportCheck(m *message, _ []string, rest string) {
	for _, key := range importedKey.FindAllStringSubmatch(rest[:min(len(rest), maxErrorText)], MaxProblems) {
		p := m.context
		p.Path, p.Phases = flatPath(key[1]), []provider.Phase{provider.Read, provider.Import}
		m.report(PlanNotEmpty, p)
	}
}

// fixedComplaints are those whose words alone tell the change.
var fixedComplaints = []struct {
	pattern *regexp.Regexp
	change  Change
}{
	{regexp.MustCompile(`^(?:[Rr]oot \w+ )?was present, but now absent|^planned for absence`), Dropped},
	{regexp.MustCompile(`^(?:[Rr]oot \w+ )?was absent, but now present|^planned for existence|^sensitive planned value for a non`), Defaulted},
	{regexp.MustCompile(`^was known, but now unknown|^planned unknown`), BecameUnknown},
	{regexp.MustCompile(`^new (?:element|block key) |^(?:block set )?length changed`), Grew},
	{regexp.MustCompile(`^(?:element|block key) .{1,300}? has vanished`), Shrank},
	{regexp.MustCompile(`^(?:planned|actual) set element `), ElementDiffers},
}

var (
	blockCount = regexp.MustCompile(`^block count changed from (\d+) to (\d+)`)
	nullField  = regexp.MustCompile(`"(\w{1,200})": ?cty\.NullVal`)
)

// takeComplaint reads what Terraform's comparison of two objects found, such as `.size: was cty.NumberIntVal(1), but now null`.
func (p *Problem) takeComplaint(text string) {
	if strings.HasPrefix(text, ".") {
		text = p.takePath(text)
	}
	text = strings.TrimLeft(text, ": ")
	for _, complaint := range fixedComplaints {
		if start := complaint.pattern.FindString(text); start != "" {
			if p.Change = complaint.change; p.Change == ElementDiffers {
				p.takeNullFields(bracketed(text[len(start):]))
			}
			return
		}
	}
	if counts := blockCount.FindStringSubmatch(text); counts != nil {
		was, _ := strconv.Atoi(counts[1]) // too many digits give the largest number
		now, _ := strconv.Atoi(counts[2])
		p.Change = changeOfLength(was, now)
	} else if rest, ok := strings.CutPrefix(text, "was "); ok {
		wanted, rest := takeGoValue(rest)
		if rest, ok := strings.CutPrefix(rest, ", but now "); ok {
			got, _ := takeGoValue(rest)
			p.compare(wanted, got)
		}
	} else if rest, ok := strings.CutPrefix(text, "planned value "); ok {
		got, rest := takeGoValue(rest)
		if rest, ok := strings.CutPrefix(rest, " does not match config value "); ok {
			wanted, _ := takeGoValue(rest)
			p.compare(wanted, got)
		} else if strings.HasPrefix(rest, " for a non-computed") {
			p.compare(nil, got)
		}
	}
}

func (p *Problem) takeNullFields(element string) {
	for _, field := range nullField.FindAllStringSubmatch(element, MaxProblems) {
		p.Names = append(p.Names, field[1])
	}
	slices.Sort(p.Names)
	p.Names = slices.Compact(p.Names)
}

var goValue = regexp.MustCompile(`^(?:null|cty\.(\w+))`)

// takeGoValue reads a value in the Go syntax that these errors use. The parts of a collection are not needed.
func takeGoValue(text string) (v *value, rest string) {
	m := goValue.FindStringSubmatch(text)
	if m == nil {
		return &value{kind: hidden}, text
	}
	constructor, argument, rest := m[1], "", text[len(m[0]):]
	if strings.HasPrefix(rest, "(") {
		argument = bracketed(rest)
		rest = rest[len(argument):]
		argument = strings.TrimSuffix(argument[1:], ")")
	}
	for strings.HasPrefix(rest, ".Refine") || strings.HasPrefix(rest, ".Mark") {
		rest = rest[len(bracketed(rest)):]
	}
	switch {
	case constructor == "" || constructor == "NullVal":
		return nil, rest
	case constructor == "UnknownVal" || constructor == "DynamicVal":
		return &value{kind: unknown}, rest
	case strings.Contains(constructor, "Empty"):
		return &value{kind: list}, rest
	case constructor == "True" || constructor == "False":
		return primitiveOf(strings.ToLower(constructor)), rest
	}
	return primitiveOf(argument), rest
}
