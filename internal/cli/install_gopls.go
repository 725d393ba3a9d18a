package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/gopls"
	"github.com/tfprovidervet/tfprovidervet/internal/installgopls"
	"github.com/tfprovidervet/tfprovidervet/suite"
)

const installGoplsCommand = "install-gopls"

func (c *command) installGopls(ctx context.Context) error {
	if len(c.Patterns) > 1 {
		return errors.New("install-gopls takes one version of gopls, or none")
	}
	if c.suite.String() != new(suite.Suite).String() {
		return fmt.Errorf("install-gopls takes no flags; gopls reads them from %s when it starts", gopls.FlagsVariable)
	}
	// An interrupted build must still remove its files.
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt)
	defer stop()
	path, err := installgopls.Install(ctx, strings.Join(c.Patterns, ""), c.stderr)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(c.stdout.Out, "Installed %s. Tell your editor to run it in place of gopls.\n", path)
	return err
}
