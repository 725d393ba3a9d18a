// The provider binary of the proof. With the build tag "bad", each resource has the fault of one rule.
package main

import (
	"github.com/tfprovidervet/tfprovidervet/proof/cases/framework"
	"github.com/tfprovidervet/tfprovidervet/proof/cases/sdk"
	"github.com/tfprovidervet/tfprovidervet/proof/plugin"
)

func main() { plugin.Serve(sdk.Provider, framework.Provider()) }
