package installgopls

import (
	"fmt"
	"go/version"
	"slices"
	"strings"
)

// A release is a version of gopls whose internals main.go.tmpl is known to fit.
type release struct {
	Version string
	// MinimumGo is the oldest Go that builds it with our analyzers. Later patches of the same Go do too.
	MinimumGo string
	// Tools is the version of golang.org/x/tools in its go.mod.
	Tools string
	// UsesToolMain says that it starts at tool.Main, and not yet at cmd.Main.
	UsesToolMain bool
}

// releases has one entry for each version of Go, since a gopls does not understand the language of a later one.
var releases = []release{
	{Version: "v0.23.0", MinimumGo: "1.26.8", Tools: "v0.47.1-0.20260707181000-a299dadba899", UsesToolMain: true},
	{Version: "v0.25.0", MinimumGo: "1.27.0", Tools: "v0.53.1-0.20261204192905-8cc1ff0a71e0"},
}

func (r release) fits(goVersion string) bool {
	minimum := "go" + r.MinimumGo
	return version.Lang(goVersion) == version.Lang(minimum) && version.Compare(goVersion, minimum) >= 0
}

// choose returns the release for a Go version such as "go1.26.8". If wanted is not empty, it must be that release.
func choose(goVersion, wanted string) (release, error) {
	var supported []string
	for _, r := range releases {
		if r.fits(goVersion) && (wanted == "" || wanted == r.Version) {
			return r, nil
		}
		supported = append(supported, fmt.Sprintf("gopls %s with GOTOOLCHAIN=go%s or a later patch", r.Version, r.MinimumGo))
	}
	var what string
	switch {
	case wanted == "":
		what = goVersion
	case slices.ContainsFunc(releases, func(r release) bool { return r.Version == wanted }):
		what = fmt.Sprintf("gopls %s with %s", wanted, goVersion)
	default:
		what = fmt.Sprintf("gopls %q", wanted)
	}
	return release{}, fmt.Errorf("%s is not supported; this tfprovidervet builds %s", what, strings.Join(supported, ", and "))
}
