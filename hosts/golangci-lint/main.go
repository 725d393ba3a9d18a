// This is golangci-lint with the tfprovidervet plugin, as "golangci-lint custom" makes it, but without cloning a repository.
package main

import (
	"log"
	"runtime"

	"github.com/golangci/golangci-lint/v2/pkg/commands"

	_ "github.com/tfprovidervet/tfprovidervet/golangci"
)

func main() {
	// With any other version, golangci-lint would keep its cached findings when the plugin changes.
	if err := commands.Execute(commands.BuildInfo{Version: "(devel)", GoVersion: runtime.Version()}); err != nil {
		log.Fatal(err)
	}
}
