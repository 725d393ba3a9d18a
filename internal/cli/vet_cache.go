package cli

import (
	"cmp"
	"encoding/json"
	goversion "go/version"
	"os"
	"path/filepath"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/unitchecker"

	"github.com/tfprovidervet/tfprovidervet/internal/sdkpath"
)

// vetCacheLosesFindings reports whether the go command that runs us has one cache key for a package
// that was vetted silently, as a dependency, and for the same package when it is asked for.
func vetCacheLosesFindings() bool {
	caller := os.Getenv("GOVERSION") // the go command sets it for its tools
	return caller != "" && goversion.Compare(caller, "go1.27.3") < 0
}

// bypassVetCache keeps a package out of the go command's cache if it could have findings, by editing the configuration of its run.
// Its facts go to a file inside a directory that stands where the go command expects them.
// The go command passes that path on to the importers, but cannot store it.
func bypassVetCache(configFile string) error {
	text, err := os.ReadFile(configFile)
	if err != nil {
		return err
	}
	var config unitchecker.Config
	if err := json.Unmarshal(text, &config); err != nil {
		return err
	}
	const factsFile = "facts"
	bypass := couldHaveFindings(&config)
	for imported, path := range config.PackageVetx {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			// The go command cannot hash a directory either, so this package's key would miss a change in it.
			config.PackageVetx[imported], bypass = filepath.Join(path, factsFile), true
		}
	}
	if !bypass {
		return nil
	}
	if err := os.Mkdir(config.VetxOutput, 0o700); err != nil {
		return err
	}
	config.VetxOutput = filepath.Join(config.VetxOutput, factsFile)
	if text, err = json.Marshal(config); err != nil {
		return err
	}
	return os.WriteFile(configFile, text, 0o600)
}

// couldHaveFindings is true of a package that is asked for, is being worked on, or is built on an SDK.
func couldHaveFindings(config *unitchecker.Config) bool {
	module := cmp.Or(config.Module, &analysis.Module{Path: config.ModulePath, Version: config.ModuleVersion}) //nolint:staticcheck // Go 1.26 sets only these
	if !config.VetxOnly || module.Path != "" && module.Version == "" {
		return true
	}
	for _, imported := range config.ImportMap {
		if sdkpath.RoleOf(imported, false, nil) != sdkpath.Ignored && !sdkpath.IsHashiCorp(config.ImportPath) {
			return true
		}
	}
	return false
}
