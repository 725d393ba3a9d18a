// Package tfprovidervet carries the source of the analyzers. From it, "tfprovidervet install-gopls"
// builds exactly the version that is running, however that was installed.
package tfprovidervet

import "embed"

// Source holds go.mod, the package gopls, and all that it imports from this module.
//
//go:embed go.mod gopls internal passes provider suite
var Source embed.FS
