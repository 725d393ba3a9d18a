// Package golangci is the golangci-lint module plugin. Importing it registers the linter "tfprovidervet".
package golangci

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/golangci/plugin-module-register/register"
	"golang.org/x/tools/go/analysis"

	"github.com/tfprovidervet/tfprovidervet/internal/relay"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
	"github.com/tfprovidervet/tfprovidervet/suite"
)

func init() { register.Plugin("tfprovidervet", newPlugin) }

type plugin struct{ suite suite.Suite }

func newPlugin(settings any) (register.LinterPlugin, error) {
	p := new(plugin)
	return p, configure(&p.suite, settings)
}

func (*plugin) GetLoadMode() string { return register.LoadModeTypesInfo }

// BuildAnalyzers names the analyzers after the severities, because golangci-lint starts an issue with that name.
func (p *plugin) BuildAnalyzers() ([]*analysis.Analyzer, error) {
	relays := relay.BySeverity("", p.suite.Analyzers(), present)
	var analyzers []*analysis.Analyzer
	for _, severity := range slices.Backward(slices.Sorted(maps.Keys(relays))) {
		analyzers = append(analyzers, relays[severity])
	}
	return analyzers, nil
}

// present moves the related places into the message. golangci-lint would make an issue of each, which nolint does not cover.
func present(f relay.Finding) analysis.Diagnostic {
	d := f.Diagnostic
	d.Related = nil
	for _, place := range f.Report.Related {
		// golangci-lint shares its cache between checkouts, so a whole path could be that of another.
		folder, file := filepath.Split(place.Filename)
		if filepath.Clean(folder) != filepath.Dir(f.Report.Position.Filename) {
			file = filepath.Base(folder) + "/" + file
		}
		d.Message += fmt.Sprintf(" [%s:%d: %s]", rule.Printable(file), place.Line, place.Message)
	}
	return d
}
