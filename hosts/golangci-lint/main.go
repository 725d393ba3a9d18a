// This is golangci-lint with the tfprovidervet plugin, as "golangci-lint custom" makes it, but without cloning a repository.
package main

import (
	"os"
	"runtime"

	"github.com/golangci/golangci-lint/v2/pkg/commands"
	"github.com/golangci/golangci-lint/v2/pkg/exitcodes"

	_ "github.com/tfprovidervet/tfprovidervet/golangci"
)

func main() {
	// With any other version, golangci-lint would keep its cached findings when the plugin changes.
	if err := commands.Execute(commands.BuildInfo{Version: "(devel)", GoVersion: runtime.Version()}); err != nil {
		os.Exit(exitcodes.Failure) // it has printed the error
	}
}
