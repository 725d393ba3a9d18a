package report

import (
	"fmt"

	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

type jsonFix struct {
	Message string     `json:"message"`
	Edits   []jsonEdit `json:"edits"`
}

type jsonEdit struct {
	Start int    `json:"start"`
	End   int    `json:"end"`
	Text  string `json:"text"`
}

func fixAsJSON(f rule.Report) *jsonFix {
	if !f.Fixable() {
		return nil
	}
	out := &jsonFix{Message: f.Fix.Message}
	for _, edit := range f.Fix.Edits {
		out.Edits = append(out.Edits, jsonEdit(edit))
	}
	return out
}

// Fixable says how many findings -fix can cure. It is empty if there are none.
func Fixable(findings []rule.Report) string {
	n := 0
	for _, f := range findings {
		if f.Fixable() {
			n++
		}
	}
	if n == 0 {
		return ""
	}
	return fmt.Sprintf("%d can be fixed with -fix.", n)
}
