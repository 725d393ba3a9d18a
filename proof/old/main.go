// The provider binary for the cases whose fault lies in an old SDK. Its go.mod is the only difference.
package main

import (
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"

	framework "github.com/tfprovidervet/tfprovidervet/proof/cases/framework/sdkversion"
	sdk "github.com/tfprovidervet/tfprovidervet/proof/cases/sdk/sdkversion"
	"github.com/tfprovidervet/tfprovidervet/proof/fwbase"
	"github.com/tfprovidervet/tfprovidervet/proof/plugin"
	"github.com/tfprovidervet/tfprovidervet/proof/sdkbase"
)

func main() { plugin.Serve(sdkProvider, fwbase.Provider(framework.New)) }

func sdkProvider() *schema.Provider {
	return sdkbase.Provider(map[string]*schema.Resource{"sdk_sdkversion": sdk.Resource()})
}
