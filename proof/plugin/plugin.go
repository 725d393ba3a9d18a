// Package plugin serves the two providers from one binary.
package plugin

import (
	"errors"
	"log"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"

	"github.com/hashicorp/terraform-plugin-framework/provider"
	"github.com/hashicorp/terraform-plugin-framework/providerserver"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6/tf6server"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	sdkplugin "github.com/hashicorp/terraform-plugin-sdk/v2/plugin"
)

// CrashVariable names the environment variable with a file for the provider's panic, which not every CLI prints.
const CrashVariable = "PROOF_CRASH_FILE"

// Serve runs the provider that the binary is named after: terraform-provider-sdk or terraform-provider-framework.
func Serve(sdk func() *schema.Provider, framework provider.Provider) {
	if err := keepCrash(os.Getenv(CrashVariable)); err != nil {
		log.Fatal(err)
	}
	if strings.HasPrefix(filepath.Base(os.Args[0]), "terraform-provider-sdk") {
		sdkplugin.Serve(&sdkplugin.ServeOpts{ProviderFunc: sdk})
		return
	}
	server := providerserver.NewProtocol6(framework)()
	if os.Getenv(OldProposalVariable) != "" {
		server = oldProposal{server}
	}
	if err := tf6server.Serve("example.test/proof/framework", func() tfprotov6.ProviderServer { return server }); err != nil {
		log.Fatal(err)
	}
}

func keepCrash(name string) error {
	if name == "" {
		return nil
	}
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	return errors.Join(debug.SetCrashOutput(file, debug.CrashOptions{}), file.Close())
}
