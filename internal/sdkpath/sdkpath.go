// Package sdkpath recognises the packages of HashiCorp's libraries, and decides which packages are followed.
package sdkpath

import (
	"slices"
	"strings"
)

const hashicorp = "github.com/hashicorp/"

// Framework is the import path of the Plugin Framework's module.
const Framework = hashicorp + "terraform-plugin-framework"

// The homes of the Plugin SDK: v2, v1, and Terraform itself before that.
var pluginSDKs = []string{hashicorp + "terraform-plugin-sdk/v2", hashicorp + "terraform-plugin-sdk", hashicorp + "terraform"}

func within(path, module string) (string, bool) {
	rest, ok := strings.CutPrefix(path, module)
	if !ok || rest != "" && rest[0] != '/' {
		return "", false
	}
	return strings.TrimPrefix(rest, "/"), true
}

// InPluginSDK returns the folder of a package of the Plugin SDK, such as "helper/schema", or "".
func InPluginSDK(path string) string {
	for _, module := range pluginSDKs {
		if folder, ok := within(path, module); ok {
			return folder
		}
	}
	return ""
}

// InFramework returns the folder of a package of the Plugin Framework, such as "resource/schema", or "".
func InFramework(path string) string {
	folder, _ := within(path, Framework)
	return folder
}

// IsSchema reports whether path is the Plugin SDK's helper/schema.
func IsSchema(path string) bool { return InPluginSDK(path) == "helper/schema" }

// IsRetry reports whether path has the Plugin SDK's retry loops, or the testing module's copy of them.
func IsRetry(path string) bool {
	folder := InPluginSDK(path)
	return folder == "helper/retry" || folder == "helper/resource" || path == hashicorp+"terraform-plugin-testing/helper/resource"
}

// IsServer reports whether path has the function with which a program serves a provider to Terraform.
func IsServer(path string) bool {
	return InPluginSDK(path) == "plugin" || InFramework(path) == "providerserver" ||
		path == hashicorp+"terraform-plugin-go/tfprotov5/tf5server" || path == hashicorp+"terraform-plugin-go/tfprotov6/tf6server"
}

// IsLogging reports whether path is HashiCorp's logging for providers.
func IsLogging(path string) bool { return strings.HasPrefix(path, hashicorp+"terraform-plugin-log/") }

// IsCty reports whether path is the cty package, in HashiCorp's fork or the original.
func IsCty(path string) bool { return strings.HasSuffix(path, "/go-cty/cty") }

// IsTFTypes reports whether path has the protocol's own values.
func IsTFTypes(path string) bool { return path == hashicorp+"terraform-plugin-go/tftypes" }

func isValidators(path string) bool { return strings.HasPrefix(path, Framework+"-validators/") }

// IsSDK reports whether path belongs to an SDK or to a library that they are built on.
func IsSDK(path string) bool {
	return InPluginSDK(path) != "" || InFramework(path) != "" || IsLogging(path) || IsCty(path) || isValidators(path) ||
		slices.ContainsFunc(underpinnings, func(prefix string) bool { return strings.HasPrefix(path, prefix) })
}

var underpinnings = []string{hashicorp + "terraform-plugin-go/", hashicorp + "terraform-plugin-mux/", hashicorp + "terraform-plugin-testing/"}

// IsValidatorDiag reports whether path is the package with which validators make their errors.
func IsValidatorDiag(path string) bool { return path == Framework+"-validators/helpers/validatordiag" }

// IsHashiCorp reports whether path belongs to an SDK or to one of the framework's companion modules.
func IsHashiCorp(path string) bool { return IsSDK(path) || strings.HasPrefix(path, Framework+"-") }

// A Role says what the analysis does with a package.
type Role uint8

// The roles.
const (
	// Ignored packages are known by their types alone.
	Ignored Role = iota
	// Library packages are parts of an SDK that the adapters describe. They tell its version.
	Library
	// Helper packages are followed, and know nothing of Terraform.
	Helper
	// Provider packages are followed, and may hold resources.
	Provider
)

// Followed reports whether the bodies of the package's functions are needed.
func (r Role) Followed() bool { return r >= Helper }

// An Import is a directly imported package and its role.
type Import struct {
	Path string
	Role Role
}

// RoleOf decides a package's role. Local says that it belongs to a module being worked on.
// It depends on nothing that differs between hosts, so that they all follow the same code.
func RoleOf(path string, local bool, imports []Import) Role {
	switch folder := InPluginSDK(path); {
	case folder == "helper/customdiff", folder == "diag":
		return Provider // small enough to follow, which is right for every version
	case folder != "", InFramework(path) != "", isValidators(path):
		return Library
	case IsSDK(path):
		return Ignored
	}
	networked := false
	for _, imported := range imports {
		if imported.Role == Library || imported.Role == Provider {
			return Provider
		}
		networked = networked || slices.Contains([]string{"net/http", "database/sql", "google.golang.org/grpc"}, imported.Path)
	}
	if local && !networked { // a package that talks to the network is an API client
		return Helper
	}
	return Ignored
}

// standardRoots is a list because a module's own path need not have a dot in it.
var standardRoots = strings.Fields(`archive bufio bytes cmp compress container context crypto database debug embed
	encoding errors expvar flag fmt go hash html image index internal io iter log maps math mime net os path plugin
	reflect regexp runtime slices sort strconv strings structs sync syscall testing text time unicode unique unsafe vendor weak`)

// IsStandard reports whether an import path belongs to Go's standard library.
func IsStandard(path string) bool {
	root, _, _ := strings.Cut(path, "/")
	return slices.Contains(standardRoots, root)
}
