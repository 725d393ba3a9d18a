package cli

import (
	"crypto/rand"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/tools/go/analysis/unitchecker"

	"github.com/tfprovidervet/tfprovidervet/suite"
)

// calledByVet recognises the three ways in which the go command calls a vet tool.
func calledByVet(args []string) bool {
	return len(args) == 1 && (args[0] == "-flags" || args[0] == "-V=full") || len(args) > 0 && strings.HasSuffix(args[len(args)-1], ".cfg")
}

// runVet does not return.
func runVet(args []string) {
	if args[0] == "-V=full" {
		// The go command caches by this id, and does not tell a package that was vetted as a dependency, silently,
		// from one that was asked for. A new id for each run gives up that cache, and so loses no findings.
		fmt.Printf("%s version devel buildID=%s\n", filepath.Base(os.Args[0]), rand.Text())
		os.Exit(exitClean)
	}
	var s suite.Suite
	if args[0] == "-flags" {
		s.Register(flag.CommandLine)
	}
	rest, err := s.Take(args)
	if err != nil {
		fmt.Fprintln(os.Stderr, "tfprovidervet:", err)
		os.Exit(exitNotAnalysed)
	}
	os.Args = append(os.Args[:1], rest...)
	unitchecker.Main(s.Analyzers()...)
}
