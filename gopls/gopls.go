// Package gopls holds the analyzers for the gopls that "tfprovidervet install-gopls" builds.
// It is public only because that program has to lie in a module of its own.
package gopls

import (
	"crypto/sha256"
	"fmt"
	"strings"

	"golang.org/x/tools/go/analysis"

	"github.com/tfprovidervet/tfprovidervet/internal/relay"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
	"github.com/tfprovidervet/tfprovidervet/suite"
)

// FlagsVariable is the environment variable that holds our flags, since gopls has no settings for an analyzer.
const FlagsVariable = "TFPROVIDERVET_FLAGS"

// Analyzers returns one analyzer for each severity, given flags that are separated by spaces.
func Analyzers(flags string) (map[rule.Severity]*analysis.Analyzer, error) {
	var s suite.Suite
	unknown, err := s.Take(strings.Fields(flags))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", FlagsVariable, err)
	}
	if len(unknown) > 0 {
		return nil, fmt.Errorf("%s: %q is not one of -audit, -checks, -terraform and tfproviderlint's flags", FlagsVariable, unknown[0])
	}
	return relay.BySeverity("tfprovidervet_", append(s.Analyzers(), cacheSalt(&s)), present), nil
}

// cacheSalt keeps gopls from showing findings that it stored under other flags. Its key has the analyzers' names.
func cacheSalt(s *suite.Suite) *analysis.Analyzer {
	return &analysis.Analyzer{
		Name: fmt.Sprintf("settings%x", sha256.Sum256([]byte(s.String()))),
		Doc:  "do nothing, under a name that stands for the settings",
		Run:  func(*analysis.Pass) (any, error) { return nil, nil },
	}
}

// present leaves the rule out of the message, since editors show it as the diagnostic's code.
func present(f relay.Finding) analysis.Diagnostic {
	f.Diagnostic.Message = f.Report.Text()
	return f.Diagnostic
}
