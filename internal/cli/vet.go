package cli

import (
	"flag"
	"fmt"
	"os"
	"strings"

	"golang.org/x/tools/go/analysis/unitchecker"

	"github.com/tfprovidervet/tfprovidervet/suite"
)

// calledByVet recognises the three ways in which the go command calls a vet tool.
func calledByVet(args []string) bool {
	return len(args) == 1 && (args[0] == "-flags" || args[0] == "-V=full") || len(args) > 0 && isVetConfig(args[len(args)-1])
}

func isVetConfig(arg string) bool { return strings.HasSuffix(arg, ".cfg") }

// runVet does not return.
func runVet(args []string) {
	var s suite.Suite
	if args[0] == "-flags" {
		s.Register(flag.CommandLine)
	}
	rest, err := s.Take(args)
	if config := args[len(args)-1]; err == nil && isVetConfig(config) && vetCacheLosesFindings() {
		err = bypassVetCache(config)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "tfprovidervet:", err)
		os.Exit(exitNotAnalysed)
	}
	os.Args = append(os.Args[:1], rest...)
	unitchecker.Main(s.Analyzers()...)
}
