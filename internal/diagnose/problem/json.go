package problem

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"

	tfjson "github.com/hashicorp/terraform-json"

	"github.com/tfprovidervet/tfprovidervet/internal/diagnose/logtext"
)

// readJSON reports whether the line was a whole message of a stream, and so needs no reading as text.
func (r *reader) readJSON(text string) bool {
	if (strings.HasPrefix(text, `{"@`) || strings.HasPrefix(text, `{"Time"`) || strings.HasPrefix(text, `{"Action"`)) && r.readEvent(text) {
		return true
	}
	inArray := r.array.read != nil
	return r.readArrays(text) || inArray
}

// An event is a line of "terraform -json", of TF_LOG=json, or of "go test -json".
type event struct {
	Message    string `json:"@message"`
	Output     string
	Type       string
	Diagnostic *diagnostic
	Change     struct {
		Action, Reason string
		Resource       struct {
			Type string `json:"resource_type"`
		}
	}
	Summary  string `json:"diagnostic_summary"`
	Detail   string `json:"diagnostic_detail"`
	Severity string `json:"diagnostic_severity"`
	Resource string `json:"tf_resource_type"`
}

type diagnostic struct {
	Severity, Summary, Detail, Address string
	Snippet                            struct{ Context, Code string }
}

var validTypeName = regexp.MustCompile(`^` + typeName + `$`)

func (r *reader) readEvent(text string) bool {
	var e event
	if json.Unmarshal([]byte(text), &e) != nil {
		return false
	}
	switch {
	case e.Diagnostic != nil:
		r.readDiagnostic(e.Diagnostic)
	case e.Summary != "" && e.Resource != "":
		r.readDiagnostic(&diagnostic{Severity: e.Severity, Summary: e.Summary, Detail: e.Detail, Address: e.Resource + ".logged"})
	case e.Type == "planned_change":
		unasked := e.Change.Action == "update" || e.Change.Action == "replace" && e.Change.Reason == "cannot_update"
		if unasked && validTypeName.MatchString(e.Change.Resource.Type) {
			r.addChange(r.newChange(newAddress("", e.Change.Resource.Type)))
		}
	case e.Output != "":
		r.readText(strings.TrimSuffix(e.Output, "\n"))
	default:
		r.endPassage()
		r.readText(e.Message)
	}
	return true
}

// readDiagnostic reads a diagnostic as Terraform would have printed it.
func (r *reader) readDiagnostic(d *diagnostic) {
	if strings.EqualFold(d.Severity, "error") {
		r.endPassage()
		r.readText(fmt.Sprintf("Error: %s\nwith %s,\non file line 1, in %s:\n1: %s\n%s", d.Summary, d.Address, d.Snippet.Context, d.Snippet.Code, d.Detail))
		r.endPassage()
	}
}

func (r *reader) readText(text string) {
	for line := range strings.SplitSeq(text, "\n") {
		r.readLine(logtext.Clean(line))
	}
}

// A jsonArray takes the elements of an array one by one, so that the document around it can be of any size and layout.
type jsonArray struct {
	read func(element []byte)
	nesting
	element []byte
}

var arrayStart = regexp.MustCompile(`"(resource_changes|diagnostics)": ?\[`)

// readArrays looks for the arrays of "show -json" and "validate -json", and reports whether one starts in the text.
func (r *reader) readArrays(text string) (starts bool) {
	a := &r.array
	if a.read == nil {
		if !strings.Contains(text, `"resource_changes"`) && !strings.Contains(text, `"diagnostics"`) {
			return false
		}
		at := arrayStart.FindStringSubmatchIndex(text)
		if at == nil {
			return false
		}
		if a.read = r.readResourceChange; text[at[2]:at[3]] == "diagnostics" {
			a.read = r.readValidation
		}
		text, starts = text[at[1]:], true
	}
	for _, c := range []byte(text) {
		if a.depth == 0 && c != '{' {
			if c != ',' && c != ' ' {
				*a = jsonArray{}
				break
			}
			continue
		}
		if len(a.element) < MaxResourceSize {
			a.element = append(a.element, c)
		} else {
			r.Incomplete = true
		}
		if a.closes(c) {
			a.read(a.element)
			a.element = a.element[:0]
		}
	}
	return starts
}

func (r *reader) readValidation(element []byte) {
	var d diagnostic
	if json.Unmarshal(element, &d) == nil && d.Summary != "" {
		r.readDiagnostic(&d)
	}
}

func (r *reader) readResourceChange(element []byte) {
	var rc tfjson.ResourceChange
	if json.Unmarshal(element, &rc) != nil || rc.Change == nil || !validTypeName.MatchString(rc.Type) {
		r.Incomplete = true
		return
	}
	if actions := rc.Change.Actions; !actions.Update() && (!actions.Replace() || len(rc.Change.ReplacePaths) == 0) {
		return
	}
	c := r.newChange(newAddress("", rc.Type))
	c.before, c.after = jsonValue(rc.Change.Before, nil, maxDepth), jsonValue(rc.Change.After, rc.Change.AfterUnknown, maxDepth)
	for _, steps := range rc.Change.ReplacePaths[:min(len(rc.Change.ReplacePaths), MaxProblems)] {
		c.forcing = append(c.forcing, flatPath(strings.ReplaceAll(strings.Trim(fmt.Sprint(steps), "[]"), " ", ".")))
	}
	r.addChange(c)
}

// jsonValue converts a decoded value. Unknowns has the same shape, with true for what is not known.
func jsonValue(decoded, unknowns any, depth int) *value {
	if unknowns == true {
		return &value{kind: unknown}
	}
	if depth == 0 {
		return &value{kind: hidden}
	}
	switch decoded := decoded.(type) {
	case nil:
		return nil
	case []any:
		v := &value{kind: list}
		marks, _ := unknowns.([]any)
		marks = append(marks, make([]any, len(decoded))...)
		for i, item := range decoded {
			v.items = append(v.items, jsonValue(item, marks[i], depth-1))
		}
		return v
	case map[string]any:
		v := newObject()
		marks, _ := unknowns.(map[string]any)
		for name, mark := range marks {
			v.fields[name] = jsonValue(nil, mark, depth-1)
		}
		for name, field := range decoded {
			v.fields[name] = jsonValue(field, marks[name], depth-1)
		}
		return v
	}
	return &value{text: fmt.Sprint(decoded)}
}
