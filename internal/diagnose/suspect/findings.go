package suspect

import (
	"regexp"
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/internal/diagnose/problem"
	"github.com/tfprovidervet/tfprovidervet/internal/diagnose/source"
	"github.com/tfprovidervet/tfprovidervet/internal/spelling"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// A finding is a rule's report as a suspect.
type finding struct {
	Suspect
	// symptom is what the rule expects the user to see.
	symptom string
}

// findingsOf picks the reports on a resource. One on shared code carries the name of only one of the resources that it is about.
func findingsOf(r *provider.Resource, t trail, reports []rule.Report) []finding {
	declarations := map[line]bool{}
	for a := range r.Schema.All() {
		if a.Site != nil {
			declarations[lineOf(a.Site.Position)] = true
		}
	}
	var found []finding
	for _, report := range reports {
		label, message, _ := strings.Cut(report.Message, ": ")
		shared := report.ResourceID == "" || strings.HasSuffix(label, " more")
		if report.ResourceID != r.ID && (!shared || !declarations[lineOf(report.Position)] && len(t.at(report.Position)) == 0) {
			continue
		}
		reason, cure, _ := strings.Cut(message, "; ")
		found = append(found, finding{symptom: report.Terraform, Suspect: Suspect{
			Position: report.Position, Rule: report.Rule, Severity: report.Severity, Attribute: report.Attribute,
			Reason: reason, Cure: cure, Related: report.Related,
		}})
	}
	return found
}

func (f *finding) is(rules ...string) bool { return slices.Contains(rules, f.Rule) }

func (f *finding) isAtWrite() bool { return f.is("configoverwrite", "nullzero", "listorder") }

func (f *finding) foresees(symptoms ...string) bool {
	return slices.ContainsFunc(symptoms, func(symptom string) bool { return symptom != "" && strings.Contains(f.symptom, symptom) })
}

// certainty is what a finding is worth before it is compared with a problem.
func (f *finding) certainty() int {
	return [...]int{rule.Audit: 0, rule.Warning: 3 * hint, rule.Error: 5 * hint}[f.Severity]
}

// A closeness says how two attribute paths are related.
type closeness uint8

const (
	apart closeness = iota
	untold
	nested
	same
)

// closenessOf compares a path of the schema with one from the log.
func closenessOf(path, wanted string) closeness {
	switch {
	case path == "" || wanted == "":
		return untold
	case path == wanted:
		return same
	case strings.HasPrefix(path, wanted+".") || strings.HasPrefix(wanted, path+"."):
		return nested
	}
	return apart
}

// closeness also allows for a path that starts inside a value, as in the errors of As and ElementsAs.
func (f *finding) closeness(p *problem.Problem, l *lead) closeness {
	wanted := p.Attribute()
	if !namesWhatIsMissing(p) && l.attribute != "" {
		wanted = l.attribute
	}
	if c := closenessOf(f.Attribute, wanted); c != apart || aboutValue(p) || !strings.HasSuffix(f.Attribute, "."+wanted) {
		return c
	}
	return same
}

// fit scores the finding as the cause of a problem. It returns 0 if it cannot be that.
func (f *finding) fit(p *problem.Problem, l *lead) int {
	near := f.closeness(p, l)
	base := f.explains(p, near)
	if base == 0 {
		return 0
	}
	named := slices.ContainsFunc(p.Names, func(name string) bool { return source.Fold(leaf(f.Attribute)) == source.Fold(name) })
	return base + f.certainty() + when(near == same, 2*hint) + when(named, 3*hint)
}

func leaf(path string) string { return path[strings.LastIndex(path, ".")+1:] }

func (f *finding) explains(p *problem.Problem, near closeness) int {
	switch p.Kind {
	case problem.InconsistentResult, problem.PlanNotEmpty:
		return f.explainsValue(p, near)
	case problem.Conversion:
		return f.explainsConversion(p, near)
	case problem.OtherError:
		return f.explainsError(p, near)
	case problem.ObjectLost:
		return when(f.foresees("but now absent", "Missing Resource State"), likely+hint) + when(f.is("lostdiag"), likely-hint)
	case problem.Panic:
		return 0 // its frames decide
	}
	if near == apart {
		return 0
	}
	switch p.Kind {
	case problem.LeftUnknown:
		return when(f.is("leftunknown"), likely+when(near != untold, 2*hint)) + when(f.is("loststate", "lostdiag"), possible)
	case problem.InvalidPlan:
		return when(f.foresees("invalid plan"), likely+hint)
	case problem.InconsistentPlan:
		return when(f.is("planmodifier") && f.foresees("final plan") && near != untold, proven)
	case problem.BadPlanEdit:
		return when(f.is("diffkey") && near != untold, likely+when(f.foresees(p.Method), 3*hint))
	case problem.BadKey:
		return when(f.is("unknownkey") && near == same, likely+when(f.foresees("Invalid address") == (p.Method == "Set"), 3*hint))
	case problem.BadValue:
		return when(f.is("typemismatch") && near != untold, likely+when(f.foresees("unconvertible", "source data must", "only set full"), 3*hint))
	}
	return 0
}

// usualCauses are the rules that describe each change.
var usualCauses = map[problem.Change][]string{
	problem.Unstated:       {"configoverwrite", "nullzero", "stalecomputed", "listorder", "perpetualdiff", "readmissing"},
	problem.Differs:        {"configoverwrite", "stalecomputed", "perpetualdiff", "updateignored", "zerovalue"},
	problem.Normalised:     {"configoverwrite", "perpetualdiff"},
	problem.Reordered:      {"listorder"},
	problem.NullToEmpty:    {"nullzero", "absentblock", "stalecomputed"},
	problem.Defaulted:      {"nullzero", "absentblock", "stalecomputed", "configoverwrite", "perpetualdiff", "zerovalue"},
	problem.EmptyToNull:    {"nullzero", "zerovalue"},
	problem.Dropped:        {"readmissing", "configoverwrite", "updateignored", "unknownkey", "typemismatch", "writeonly"},
	problem.Grew:           {"stalecomputed", "updateignored", "perpetualdiff"},
	problem.Shrank:         {"stalecomputed", "updateignored", "perpetualdiff"},
	problem.ElementDiffers: {"nullzero", "configoverwrite", "stalecomputed", "perpetualdiff"},
	problem.BecameUnknown:  {"perpetualdiff", "replacement"},
}

// explainsValue judges a finding against an attribute that came back wrong.
func (f *finding) explainsValue(p *problem.Problem, near closeness) int {
	inApply := p.Kind == problem.InconsistentResult
	usual := f.is(usualCauses[p.Change]...) || f.is("listorder") && p.List > 0 && p.Change != problem.Normalised && p.Change != problem.NullToEmpty
	// What is wrong with a part does not add, remove or move the whole.
	if strings.HasPrefix(f.Attribute, p.Attribute()+".") && f.isAtWrite() {
		usual = usual && (p.Change == problem.Unstated || p.Change == problem.Differs || p.Change == problem.ElementDiffers)
	}
	switch {
	case f.is("stalecomputed") && (!inApply || !slices.Contains(p.Phases, provider.Update)),
		f.is("absentblock") && !f.foresees("but now present"),
		f.is("updateignored") && inApply && !slices.Contains(p.Phases, provider.Update):
		return 0
	case f.is("loststate"):
		return when(inApply == f.foresees("inconsistent result"), likely)
	case f.is("sdkversion"):
		return when(inApply && f.foresees("inconsistent result") && near != apart || !inApply && f.foresees("every plan", "never goes away", "in the plan although"), likely-hint)
	case f.is("lostdiag"):
		// The call that should have made the change may have failed unnoticed.
		return when(f.Severity > rule.Audit && (p.Change == problem.Dropped || p.Change == problem.Differs), possible+hint)
	case f.is("unknownkey") && near != same && len(p.Path) > 0:
		// A wrong key is the reason why the right one is never sent or stored.
		beside := len(p.Path) > 1 && strings.HasPrefix(f.Attribute, strings.Join(p.Path[:len(p.Path)-1], ".")+".")
		return max(when(spelling.Nearest(leaf(f.Attribute), p.Path) != "", likely), when(beside, possible+hint))
	case near == apart && f.is("perpetualdiff") && len(p.Path) > 1:
		// In a set, one attribute's fault shows in those beside it.
		return when(strings.HasPrefix(f.Attribute, p.Path[0]+"."), likely-2*hint)
	case near == apart || f.Attribute == "":
		return 0
	case len(p.Path) == 0:
		return when(f.Severity > rule.Audit && (usual || f.is("replacement", "zerovalue", "updateignored", "unknownkey", "typemismatch")), possible)
	case usual && f.Severity == rule.Audit && f.is("readmissing", "updateignored", "zerovalue"):
		return likely - 2*hint
	case usual:
		return likely + hint + when(f.is("listorder") && p.Change == problem.Reordered, 2*hint)
	case p.Change == problem.BecameUnknown:
		return 0
	}
	return when(f.isAtWrite() || f.is("updateignored", "zerovalue", "typemismatch", "unknownkey", "readmissing", "writeonly", "perpetualdiff", "planmodifier", "replacement"), possible+hint)
}

func (f *finding) explainsConversion(p *problem.Problem, near closeness) int {
	aboutAbsence := f.foresees("Received null", "Received unknown")
	switch {
	case !f.is("modelmismatch") && !f.foresees("Value Conversion"), aboutAbsence != (p.Absence != ""):
		return 0
	case near == apart && p.Absence != "":
		// The decoding of a whole model is reported once, at the first field that fails.
		return when(slices.ContainsFunc(f.Related, func(other rule.Place) bool { return strings.Contains(other.Message, p.Attribute()+`"`) }), likely)
	}
	return when(near != apart, likely-hint) + when(near == apart && len(p.Names) > 0, possible) + when(f.foresees("Received "+p.Absence+" "), hint) +
		when(p.GoType != "" && strings.Contains(f.Reason, leaf(p.GoType)), 2*hint) + when(len(p.Names) > 0 && f.foresees("mismatch between"), 2*hint)
}

var (
	notFound      = regexp.MustCompile(`(?i)\b404\b|not ?found|does(?: not|n't) exist|no such|could not (?:be )?f(?:i|ou)nd`)
	alreadyExists = regexp.MustCompile(`(?i)\b409\b|already (?:exists|in use|been taken)`)
)

// explainsError judges a finding by the words of an error that has no known form.
func (f *finding) explainsError(p *problem.Problem, near closeness) int {
	during := func(phase provider.Phase) bool { return len(p.Phases) == 0 || slices.Contains(p.Phases, phase) }
	heading, _, _ := strings.Cut(f.symptom, ":")
	named := p.Resource != problem.Address{}
	mentioned := near == same || f.Attribute != "" && slices.Contains(wordsAndNames(p.Text), leaf(f.Attribute))
	switch {
	case heading != "" && (strings.Contains(p.Summary, heading) || len(p.Summary) > len("Client Error") && strings.Contains(heading, p.Summary)):
		return likely + when(mentioned, 3*hint)
	case !named:
		return 0
	case f.is("perpetualdiff"):
		return when(strings.Contains(p.Text, "doesn't support update"), likely)
	case f.is("notfound"):
		return when(during(provider.Read) && notFound.MatchString(p.Text), proven-3*hint)
	case f.is("lateid"):
		return when(during(provider.Create) && alreadyExists.MatchString(p.Text), likely) + when(slices.Equal(p.Phases, []provider.Phase{provider.Create}), possible)
	case f.foresees("provider's own error", "API's refusal"):
		return possible + when(mentioned, likely-possible)
	}
	return when(mentioned && f.is("writeonly", "zerovalue", "unknownkey", "updateignored", "typemismatch"), possible)
}

var word = regexp.MustCompile(`\w+`)

func wordsAndNames(text string) []string { return word.FindAllString(text, -1) }
