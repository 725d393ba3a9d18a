package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/passes"
)

func (c *command) explain() error {
	var text strings.Builder
	switch len(c.Patterns) {
	case 0:
		for _, r := range passes.All {
			fmt.Fprintf(&text, "%-16s %s\n", r.Name, r.Summary)
		}
		text.WriteString("\n\"tfprovidervet explain RULE\" describes one in full.\n")
	case 1:
		r, err := passes.Named(c.Patterns[0])
		if err != nil {
			return err
		}
		fmt.Fprintf(&text, "# %s: %s\n\n%s", r.Name, r.Summary, r.Doc)
	default:
		return errors.New("explain takes one rule, or none for the list")
	}
	_, err := io.WriteString(c.stdout.Out, text.String())
	return err
}
