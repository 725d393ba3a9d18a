// Package baseline records the findings that a project has accepted for now, so that only new ones are reported.
package baseline

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// version is that of the format. Fields may be added without changing it; any other change needs a new one.
const version = 1

// An Entry accepts one finding, for one resource and attribute.
type Entry struct {
	// File is relative to the module's folder.
	File string `json:"file"`
	Rule string `json:"rule"`
	// Resource is the Terraform name, or the Go name if that is not known.
	Resource  string `json:"resource,omitempty"`
	Attribute string `json:"attribute,omitempty"`
	Severity  string `json:"severity"`
	// GoName is set if another package gives the Terraform name. A run without that package knows only this one.
	GoName  string `json:"go_name,omitempty"`
	In      string `json:"in,omitempty"`
	Code    string `json:"code,omitempty"`
	Message string `json:"message"`
}

func compare(a, b Entry) int {
	return cmp.Or(
		cmp.Compare(a.File, b.File), cmp.Compare(a.Rule, b.Rule), cmp.Compare(a.Resource, b.Resource), cmp.Compare(a.Attribute, b.Attribute),
		cmp.Compare(a.In, b.In), cmp.Compare(a.Code, b.Code), cmp.Compare(a.Message, b.Message),
		cmp.Compare(a.Severity, b.Severity), cmp.Compare(a.GoName, b.GoName),
	)
}

// rank orders severities. It is -1 for an unknown one.
func (e Entry) rank() int {
	return slices.IndexFunc([]rule.Severity{rule.Audit, rule.Warning, rule.Error}, func(s rule.Severity) bool { return s.String() == e.Severity })
}

// Format returns the text of a baseline: JSON with one sorted entry a line, so that a diff shows each by itself.
func Format(entries []Entry) []byte {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	fmt.Fprintf(&out, "{\n  \"tfprovidervet_baseline\": %d,\n  \"findings\": [", version)
	for i, entry := range slices.SortedFunc(slices.Values(entries), compare) {
		if i > 0 {
			out.WriteString(",")
		}
		out.WriteString("\n    ")
		_ = encoder.Encode(entry) // strings into a buffer
		out.Truncate(out.Len() - len("\n"))
	}
	out.WriteString("\n  ]\n}\n")
	return out.Bytes()
}

var errNotBaseline = errors.New("it is not a baseline: it lacks \"tfprovidervet_baseline\", which -write-baseline writes")

// Parse reads the text of a baseline.
func Parse(text []byte) ([]Entry, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), text)
	if err != nil {
		return nil, err
	}
	// The version comes first, since the rest of a newer format may not fit.
	var header struct {
		Version int `json:"tfprovidervet_baseline"`
	}
	switch err := json.Unmarshal(text, &header); {
	case len(bytes.TrimSpace(text)) == 0:
		return nil, errors.New("it is empty")
	case err != nil:
		return nil, explain(text, err)
	case header.Version > version:
		return nil, fmt.Errorf("it has format version %d, and this tfprovidervet reads up to version %d; upgrade tfprovidervet", header.Version, version)
	case header.Version < 1:
		return nil, errNotBaseline
	}
	var body struct {
		Findings []Entry `json:"findings"`
	}
	if err := json.Unmarshal(text, &body); err != nil {
		return nil, explain(text, err)
	}
	for i, entry := range body.Findings {
		if entry.File == "" || entry.Rule == "" || entry.rank() < 0 {
			return nil, fmt.Errorf("entry %d needs a file, a rule, and a severity of error, warning or audit", i+1)
		}
	}
	return body.Findings, nil
}

func explain(text []byte, err error) error {
	lineOf := func(offset int64) int { return 1 + bytes.Count(text[:max(0, offset-1)], []byte("\n")) }
	if at := bytes.Index(text, []byte("\n<<<<<<< ")); at >= 0 {
		return fmt.Errorf("line %d starts an unresolved merge conflict", lineOf(int64(at)+2))
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d is not valid JSON: %w", lineOf(syntax.Offset), err)
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		return fmt.Errorf("line %d: %q cannot be a JSON %s", lineOf(wrong.Offset), wrong.Field, wrong.Value)
	}
	return errNotBaseline
}
