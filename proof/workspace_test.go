package main

import (
	"bytes"
	"context"
	"fmt"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hashicorp/terraform-exec/tfexec"

	"github.com/tfprovidervet/tfprovidervet/proof/api"
	"github.com/tfprovidervet/tfprovidervet/proof/plugin"
)

// A workspace is a folder in which a CLI runs one case against one provider binary and an API of its own.
type workspace struct {
	*proofCase
	ctx    context.Context
	cli    *tfexec.Terraform
	server *api.Server
	// printed is the text output of the latest command that has one.
	printed string
}

// crashFile stays empty unless the provider panics.
const crashFile = "crash.txt"

const cliConfig = `
provider_installation {
  dev_overrides {
    "example.test/proof/%s" = %q
  }
}
`

const requiredProviders = `
terraform {
  required_providers {
    %[1]s = { source = "example.test/proof/%[1]s" }
  }
}
`

// newWorkspace needs no init and no network: the provider is a development override.
func newWorkspace(t *testing.T, c *proofCase, cli, providerDir string) *workspace {
	dir := t.TempDir()
	w := &workspace{proofCase: c, ctx: t.Context(), cli: must(tfexec.NewTerraform(dir, cli))(t), server: api.NewServer()}
	service := httptest.NewServer(w.server)
	t.Cleanup(service.Close)

	provider, _, _ := strings.Cut(c.name, "/")
	env := map[string]string{
		"HOME": dir, "PATH": os.Getenv("PATH"), "TF_CLI_CONFIG_FILE": filepath.Join(dir, "cli.tfrc"), "CHECKPOINT_DISABLE": "1",
		api.AddressVariable: service.URL, plugin.CrashVariable: w.path(crashFile),
	}
	if c.oldTerraform {
		env[plugin.OldProposalVariable] = "1"
	}
	for _, err := range []error{
		w.write("cli.tfrc", fmt.Appendf(nil, cliConfig, provider, providerDir)),
		w.write("providers.tf", fmt.Appendf(nil, requiredProviders, provider)),
		w.cli.SetEnv(env),
		w.cli.SetDisablePluginTLS(true), // which spares each start of the provider a key pair
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	return w
}

func (w *workspace) path(name string) string { return filepath.Join(w.cli.WorkingDir(), name) }

func (w *workspace) write(name string, content []byte) error {
	return os.WriteFile(w.path(name), content, 0o600)
}

// configure makes one of the case's configurations the current one.
func (w *workspace) configure(name string) error {
	if w.configs[name] == nil {
		return fmt.Errorf("the case has no %q", name)
	}
	return w.write("main.tf", w.configs[name])
}

// record runs a command and keeps what it prints. If the command fails, that is unmet.
func (w *workspace) record(command func() error) error {
	var stdout, stderr bytes.Buffer
	w.cli.SetStdout(&stdout)
	w.cli.SetStderr(&stderr)
	err := command()
	w.printed = stdout.String() + stderr.String()
	if err != nil {
		return unmet("the command failed")
	}
	return nil
}
