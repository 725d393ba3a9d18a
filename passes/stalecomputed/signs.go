package stalecomputed

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/passes/internal/words"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// signOf returns a reason to think that the value changes, or "". Inputs are the attributes that change in place.
func signOf(r *provider.Resource, w *provider.Write, inputs []*provider.Attribute) string {
	a := w.Attribute
	for _, input := range inputs {
		if len(w.Value.Inputs) == 1 && w.Value.From(input) && !w.Value.Opaque && !w.Value.Remote() && input.Type.IsPrimitive() && a.Type.IsPrimitive() {
			return fmt.Sprintf("Update computes it from %q, which changes in place", input.Path)
		}
	}
	fromClock := slices.Contains(w.Value.Through, "time.Now")
	switch {
	case r.SDK == provider.PluginSDK && (fromClock || isLockToken(r, a)):
		return "" // that fails only where another resource refers to it, and hardly any does
	case fromClock:
		return "Update sets it from the clock"
	case countsChanges(a), slices.ContainsFunc(a.Children(), func(child *provider.Attribute) bool { return child.Name == "revision" }):
		return "it counts the changes to the object"
	case r.SDK == provider.Framework && words.Has(a.Name, "updated", "modified"):
		return "it records the latest change"
	}
	for _, input := range inputs {
		if input.Parent == a.Parent && follows(a, input) && r.Callback(provider.Update).Handles(input) != provider.No {
			return fmt.Sprintf("it follows %q, which changes in place", input.Path)
		}
	}
	return ""
}

// isLockToken recognises what the provider keeps in order to send it back with the next change, as it mostly does a bare version.
// Other resources do not refer to that.
func isLockToken(r *provider.Resource, a *provider.Attribute) bool {
	if words.EndsIn(a.Name, "etag") || a.Name == "version" && countsChanges(a) {
		return true
	}
	for callback := range r.In(provider.Update, provider.Delete) {
		if countsChanges(a) && callback.Sends(a) != nil {
			return true
		}
	}
	return false
}

// countsChanges recognises the object's own version, as against that of some software.
func countsChanges(a *provider.Attribute) bool {
	name := a.Name
	for _, prefix := range []string{"latest_", "current_", "active_", "config_", "resource_"} {
		name = strings.TrimPrefix(name, prefix)
	}
	for _, suffix := range []string{"_id", "_number"} {
		name = strings.TrimSuffix(name, suffix)
	}
	switch name {
	case "revision", "etag":
		return true
	case "generation":
		return a.Type.IsNumber()
	case "version":
		return a.Type != provider.Float && (a.Type.IsNumber() || words.Last(a.Name) != name) && !hasOtherVersion(a)
	}
	return false
}

// hasOtherVersion reports whether a version in words stands beside the attribute, since releases have names and changes do not,
// or one that is said to be the object's own.
func hasOtherVersion(a *provider.Attribute) bool {
	return slices.ContainsFunc(a.Parent.Fields, func(other *provider.Attribute) bool {
		return other != a && (other.Name == "object_version" || other.Name == "resource_version" ||
			other.Type == provider.String && slices.Contains([]string{"version", "version_name", "version_label"}, other.Name))
	})
}

// follows reports whether the name of a computed attribute says that it is made from an input.
func follows(a, input *provider.Attribute) bool {
	stem, isName := strings.CutSuffix(input.Name, "_name")
	switch {
	case a.Type != provider.String:
		return false
	case input.Name == "name" || input.Name == "title":
		return slices.Contains([]string{"full_name", "qualified_name", "fully_qualified_name"}, a.Name)
	case isName && a.Name == stem+"_id":
		// Without a name of its own, the resource is likely to be the thing that is named, and keeps its id.
		own := a.Parent.Field("name")
		return own != nil && own.Configurable() == provider.Yes
	}
	rest, extends := strings.CutPrefix(a.Name, input.Name+"_")
	if input.Type == provider.Bool {
		return extends && words.EndsIn(rest, "address", "url", "endpoint")
	}
	return extends && strings.HasPrefix(rest, "with_") || extends && words.EndsIn(rest, "hash", "sha", "sha1", "sha256", "md5", "checksum", "digest", "fingerprint") ||
		a.Name == "full_"+input.Name
}
