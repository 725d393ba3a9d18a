package cli

import (
	"flag"
	"strings"

	"golang.org/x/tools/go/analysis/unitchecker"

	"github.com/tfprovidervet/tfprovidervet/passes"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// calledByVet recognises the three ways in which the go command calls a vet tool.
func calledByVet(args []string) bool {
	return len(args) == 1 && (args[0] == "-flags" || args[0] == "-V=full") || len(args) > 0 && strings.HasSuffix(args[len(args)-1], ".cfg")
}

// runVet does not return.
func runVet() {
	settings := new(rule.Settings)
	addSettings(flag.CommandLine, settings)
	unitchecker.Main(rule.Analyzers(passes.All, settings)...)
}
