package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/docs/rules"
	"github.com/tfprovidervet/tfprovidervet/internal/tfproviderlint"
	"github.com/tfprovidervet/tfprovidervet/passes"
)

const (
	listLine = "%-16s %s\n"
	pageText = "# %s: %s\n\n%s\n"
)

func (c *command) explain() (err error) {
	var text string
	switch len(c.Patterns) {
	case 0:
		text = ruleList()
	case 1:
		text, err = explanation(c.Patterns[0])
	default:
		err = errors.New("explain takes one rule, or none for the list")
	}
	if err == nil {
		_, err = io.WriteString(c.stdout.Out, text)
	}
	return err
}

func ruleList() string {
	var text strings.Builder
	for _, r := range passes.All {
		fmt.Fprintf(&text, listLine, r.Name, r.Summary)
	}
	text.WriteString("\n\"tfprovidervet explain RULE\" describes one in full. \"tfprovidervet explain " + tfproviderlint.Extended + "\" lists tfproviderlint's checks.\n")
	return text.String()
}

// explanation returns the page of a rule or of one of tfproviderlint's checks, or the list of a set of those.
func explanation(name string) (string, error) {
	if checks := tfproviderlint.Named(name); checks != nil {
		var text strings.Builder
		for _, check := range checks {
			summary, doc, _ := strings.Cut(check.Doc, "\n")
			if len(checks) == 1 {
				return fmt.Sprintf(pageText, check.Name, summary, strings.TrimSpace(doc)), nil
			}
			fmt.Fprintf(&text, listLine, check.Name, summary)
		}
		return text.String(), nil
	}
	r, err := passes.Named(name)
	if err != nil {
		return "", err
	}
	// A rule of the user's own has no generated page.
	return cmp.Or(rules.Page(r.Name), fmt.Sprintf(pageText, r.Name, r.Summary, strings.TrimSpace(r.Doc))), nil
}
