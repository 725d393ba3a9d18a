// Tfprovidervet checks a Terraform provider's Go source against its schemas.
// It runs alone, and as go vet -vettool. See "tfprovidervet -help".
package main

import (
	"os"

	"github.com/tfprovidervet/tfprovidervet/internal/cli"
)

func main() { os.Exit(cli.Main(os.Args[1:])) }
