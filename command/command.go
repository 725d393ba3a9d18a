// Package command runs tfprovidervet with rules of one's own.
package command

import (
	"errors"
	"fmt"
	"go/token"
	"os"

	"github.com/tfprovidervet/tfprovidervet/internal/cli"
	"github.com/tfprovidervet/tfprovidervet/internal/tfproviderlint"
	"github.com/tfprovidervet/tfprovidervet/passes"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// Main is the whole program, as a command line and as a vet tool, with more rules beside the built-in ones. It does not return.
func Main(rules ...*rule.Rule) {
	for _, r := range rules {
		if err := validate(r); err != nil {
			fmt.Fprintf(os.Stderr, "tfprovidervet: cannot add the rule %q: %v\n", r.Name, err)
			os.Exit(2)
		}
		passes.All = append(passes.All, r)
	}
	os.Exit(cli.Main(os.Args[1:]))
}

func validate(r *rule.Rule) error {
	switch _, err := passes.Named(r.Name); {
	case !token.IsIdentifier(r.Name):
		return errors.New("its name must be a Go identifier")
	case err == nil, tfproviderlint.Named(r.Name) != nil, r.Name == rule.IgnoreRule, r.Name == "all":
		return errors.New("its name is taken")
	case r.Check == nil:
		return errors.New("it has no Check")
	}
	return nil
}
