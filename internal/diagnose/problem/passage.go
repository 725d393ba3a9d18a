package problem

import (
	"regexp"
	"slices"
	"sort"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/internal/diagnose/logtext"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// A passage is the text from one error or log entry to the next, on one line, so that wrapping does not matter.
type passage struct {
	text   []byte
	starts []lineStart
	// summary is what follows "Error:", if the passage starts so.
	summary string
}

type lineStart struct{ offset, number int }

const (
	maxPassage = 256 << 10
	// overlap is how much of a passage that is too long is read again with its next part.
	overlap = 4 << 10
	// maxErrorText is how much of an error is compared with the provider's own texts.
	maxErrorText = 4 << 10
)

var (
	errorHeading = regexp.MustCompile(`^(?:\*\*|#+ )?Error: +(.+)`)
	// listedError is how Terraform 0.11 names the resource.
	listedError = regexp.MustCompile(`^(?:\* |Error: )` + address + `(?:\.\d+)?(?: \(\w+\))?: +(.+)`)
)

func (r *reader) readPassage(line logtext.Line) {
	p := &r.passage
	head := line.Text[:min(len(line.Text), maxShortLine)]
	summary := ""
	if m := listedError.FindStringSubmatch(head); m != nil && strings.Contains(m[3], "_") {
		summary = m[4]
	} else if m := errorHeading.FindStringSubmatch(head); m != nil && !line.IsEntry && !p.expectsCause() {
		summary = m[1]
	}
	if summary != "" || line.IsEntry {
		r.endPassage()
		p.summary = strings.Join(strings.Fields(summary), " ")
	}
	start := lineStart{len(p.text), r.line}
	for word := range strings.FieldsSeq(line.Text) {
		p.text = append(append(p.text, word...), ' ')
	}
	if len(p.text) > start.offset {
		p.starts = append(p.starts, start)
	}
	switch {
	case line.ClosesBox:
		r.endPassage()
	case len(p.text) > maxPassage:
		tail := string(p.text[len(p.text)-overlap:])
		r.endPassage()
		p.text, p.starts = append(p.text, tail...), append(p.starts, lineStart{0, r.line})
	}
}

var causeFollows = regexp.MustCompile(`to the provider developers?: (?:Path: \S* ?)?$`)

// expectsCause reports whether the framework is about to give the cause of its error, which it also starts with "Error:".
func (p *passage) expectsCause() bool {
	return causeFollows.Match(p.text[max(0, len(p.text)-maxShortLine):])
}

// A message is a passage that is being recognised.
type message struct {
	*reader
	text string
	// context has what the passage says of all its problems.
	context Problem
	found   bool
}

// A wording is one thing that Terraform or an SDK can say.
type wording struct {
	// cue is a part of pattern that is quick to look for.
	cue     string
	pattern *regexp.Regexp
	// read is given the groups of a match, and the text after it.
	read func(m *message, groups []string, rest string)
}

var wordings = slices.Concat(terraformWordings, pluginSDKWordings, frameworkWordings)

func (r *reader) endPassage() {
	p := &r.passage
	if len(p.starts) == 0 {
		return
	}
	m := message{reader: r, text: string(p.text), context: Problem{Line: p.starts[0].number, Summary: p.summary}}
	starts := p.starts
	p.text, p.starts, p.summary = p.text[:0], p.starts[:0], ""
	m.unquoteLoggedError()
	cued := func(w wording) bool { return strings.Contains(m.text, w.cue) }
	if m.context.Summary == "" && !slices.ContainsFunc(wordings, cued) {
		return
	}
	m.readContext()
	for _, w := range wordings {
		if !cued(w) {
			continue
		}
		for _, at := range w.pattern.FindAllStringSubmatchIndex(m.text, MaxProblems) {
			groups := make([]string, len(at)/2)
			for i := range groups {
				groups[i] = m.text[max(at[2*i], 0):max(at[2*i+1], 0)]
			}
			// An error is at its heading, but what a report quotes further on has a line of its own.
			const maxLead = 600
			if m.context.Line = starts[0].number; m.context.Summary == "" || at[0] > maxLead {
				m.context.Line = starts[sort.Search(len(starts), func(i int) bool { return starts[i].offset > at[0] })-1].number
			}
			w.read(&m, groups, m.text[at[1]:])
		}
	}
	if !m.found && m.context.Summary != "" {
		m.readSummary()
	}
}

var (
	loggedSummary = regexp.MustCompile(`diagnostic_summary="((?:[^"\\]|\\.)+)"`)
	logEscapes    = strings.NewReplacer(`\n`, " ", `\t`, " ", `\"`, `"`, `\\`, `\`)
)

// unquoteLoggedError reads the entry that a provider logs for each error it returns. Unlike the error, it always names the resource.
func (m *message) unquoteLoggedError() {
	if !strings.Contains(m.text, "Response contains error diagnostic") {
		return
	}
	if summary := loggedSummary.FindStringSubmatch(m.text); summary != nil {
		m.context.Summary = logEscapes.Replace(summary[1])
	}
	m.text = strings.Join(strings.Fields(logEscapes.Replace(m.text)), " ")
}

var (
	withAddress    = regexp.MustCompile(` with ` + address + `,(?: on |$| $| [A-Z])`)
	inResource     = regexp.MustCompile(` line \d+, in (resource|data|ephemeral) "(` + typeName + `)"`)
	loggedResource = regexp.MustCompile(`tf_(resource|data)(?:_source)?_type=(` + typeName + `)`)
	quotedArgument = regexp.MustCompile(` line \d+, in \w+ "[^:]*": \d+: (\w+) = `)
	remoteCall     = regexp.MustCompile(`(?:tf_rpc=|GRPCProvider\)\.)(Apply|Plan|Read|Validate|Import|Upgrade|Configure)`)
	remotePhases   = map[string][]provider.Phase{
		"Apply": {provider.Create, provider.Update, provider.Delete}, "Plan": {provider.Plan}, "Read": {provider.Read}, "Validate": {provider.Validate},
		"Import": {provider.Import}, "Upgrade": {provider.Upgrade}, "Configure": {provider.Configure},
	}
)

// readContext finds the resource and the phase of an error whose own words leave them out.
func (m *message) readContext() {
	c := &m.context
	head := m.text[:min(len(m.text), maxErrorText)]
	c.Text = strings.Clone(head)
	if found := withAddress.FindStringSubmatch(head); found != nil {
		*c = m.about(found)
	} else if found := listedError.FindStringSubmatch(head); found != nil && strings.Contains(found[3], "_") {
		*c = m.about(found)
	} else if found := inResource.FindStringSubmatch(head); found != nil {
		c.Resource = newAddress(found[1], found[2])
	} else if found := loggedResource.FindStringSubmatch(m.text); found != nil {
		c.Resource = newAddress(found[1], found[2])
	}
	if found := remoteCall.FindStringSubmatch(head); found != nil && len(c.Phases) == 0 {
		c.Phases = remotePhases[found[1]]
	}
}

// about starts a problem of the instance that a match of address names.
func (m *message) about(groups []string) Problem {
	p := m.context
	p.Resource, p.Phases = addressOf(groups), nil
	switch phase, known := m.phases[groups[1]]; {
	case !known:
	case phase == provider.Read || phase == provider.Import: // what follows a refresh has no line of its own
		p.Phases = []provider.Phase{phase, provider.Read, provider.Plan, provider.Validate}
	default:
		p.Phases = []provider.Phase{phase}
	}
	return p
}

func (m *message) report(kind Kind, p Problem) {
	p.Kind, m.found = kind, true
	m.add(p)
}

var (
	summaryKinds = map[string]Kind{
		"Provider produced inconsistent result after apply": InconsistentResult, "Provider produced inconsistent final plan": InconsistentPlan,
		"Provider produced invalid plan": InvalidPlan, "Provider returned invalid result object after apply": LeftUnknown,
		"Missing Resource State After": ObjectLost, "Value Conversion Error": Conversion,
		"Plugin did not respond": Panic, "Request cancelled": Panic, "The terraform-provider-": Panic,
		"rpc error: code = Unavailable desc = transport is closing": Panic, "rpc error: code = Canceled desc = context canceled": Panic,
	}
	// announcement is an error that only says that there are others.
	announcement = regexp.MustCompile(`(?:\d+ error(?:s|\(s\))? occurred:|exit (?:status|code) \d+\.?|exited with code \d+\.?|Error (?:applying|running) plan:) $`)
)

// readSummary takes an error whose details are missing, or are in no known wording.
func (m *message) readSummary() {
	p := m.context
	for start, kind := range summaryKinds {
		if strings.HasPrefix(p.Summary, start) {
			p.Summary = ""
			m.report(kind, p)
			return
		}
	}
	if announcement.MatchString(p.Summary+" ") && !strings.Contains(p.Text, "occurred: * ") {
		return
	}
	if argument := quotedArgument.FindStringSubmatch(p.Text); argument != nil {
		p.Path = flatPath(argument[1])
	}
	m.report(OtherError, p)
}
