package readmissing

import (
	"regexp"
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/passes/internal/words"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

var recordsChange = regexp.MustCompile(`^last_?(update|modif)|^(created|updated|modified)(_|$)|^(creation|create|update)_(time|date)`)

// isBookkeeping recognises what the server records about the object. It may be Optional, but nobody configures it.
func isBookkeeping(a *provider.Attribute) bool {
	return a.Required != provider.Yes && recordsChange.MatchString(a.Name)
}

// isProperty looks for a sign that the attribute is a part of the object, and no option of its creation:
// the server has a value of its own for it, Update sends it too, or it is Required and an import can work.
func isProperty(r *provider.Resource, a *provider.Attribute) bool {
	if a.Required != provider.Yes && r.IsFoundBy(a) {
		return false // an option that Delete takes too
	}
	if update := r.Callback(provider.Update); a.Computed == provider.Yes && a.HasDefault == provider.No || update != nil && a.ChangesInPlace() && update.Sends(a) != nil {
		return true
	}
	importer := r.Callback(provider.Import)
	return a.Required == provider.Yes && !slices.ContainsFunc(r.Schema.Fields, func(other *provider.Attribute) bool {
		return other.Required == provider.Yes && r.Callback(provider.Read).Sends(other) != nil && len(importer.WritesOf(other)) == 0
	})
}

// isRemarkedOn reports whether Read's comments name the attribute or its field, as where they say why it is left out, or hold the line that set it.
func isRemarkedOn(comments string, a *provider.Attribute, field string) bool {
	return slices.ContainsFunc(identifier.FindAllString(comments, -1), func(word string) bool {
		isPlainWord := !strings.Contains(a.Name, "_") && !strings.ContainsAny(word, `".`)
		return !isPlainWord && (strings.Trim(word, `".`) == a.Name || strings.Trim(word, `".`) == field)
	})
}

var identifier = regexp.MustCompile(`[".]?\w+`)

// isRestored reports whether Read copies the attribute, or one of its name in a block, from the prior state on purpose.
func isRestored(read *provider.Callback, a *provider.Attribute) bool {
	return slices.ContainsFunc(read.Writes, func(w *provider.Write) bool { return w.Attribute.Name == a.Name && w.Restores() })
}

// manyResources is the number of other resources from which a declaration is common stock, and not made for this one.
const manyResources = 3

// isLeftover recognises an attribute of a shared schema that most of its other users do not read either, so that it is meant for a few.
func isLeftover(pkg *provider.Package, r *provider.Resource, a *provider.Attribute) bool {
	users, readers := 0, 0
	for _, other := range pkg.Resources {
		if other.Kind != provider.Managed || other.Schema == nil || other.Site.SameCode(r.Site) {
			continue
		}
		if same := other.Schema.Field(a.Name); same != nil && same.Site.SameCode(a.Site) {
			users++
			if other.Refreshes(same) == provider.Yes {
				readers++
			}
		}
	}
	return users >= manyResources && 2*readers < users
}

func looksSecret(a *provider.Attribute) bool {
	return words.Has(a.Name, "password", "pass", "secret", "token", "passphrase", "private", "credentials", "psk") ||
		words.EndsIn(a.Name, "key") && words.Has(a.Name, "shared", "access", "api", "auth", "encryption", "license", "account")
}

var onlySent = regexp.MustCompile(`(?i)write[ -]only|not (be )?(returned|read|imported)|(only|during|at|on|upon) (\w+ ){0,4}creat`)

// namesTask matches what the request is to act on, as in "disks_to_keep".
var namesTask = regexp.MustCompile(`_to_(add|copy|delete|keep|refresh|remove|renew|replace|restore)$`)

// steersRequest recognises what tells the API how to act, or what kind of request this is, and is no part of the object.
func steersRequest(a *provider.Attribute) bool {
	switch {
	case a.Type == provider.Bool && words.Has(a.Name, "force", "forced", "skip", "wait", "immediately", "validate", "dry", "send", "init", "overwrite", "apply", "restart", "reboot", "ignore", "without"):
		return true
	case a.Default != nil && (words.EndsIn(a.Name, "type", "kind") || len(a.Choices()) == 1):
		return true
	}
	return words.Has(a.Name, "initial", "source", "from", "clone") || namesTask.MatchString(a.Name) || words.EndsIn(a.Name, "file", "reason") ||
		words.Has(a.Name, "change", "commit") && words.EndsIn(a.Name, "comment", "message", "note") || onlySent.MatchString(a.Description)
}

// isStoredElsewhere reports whether Read puts the field into another attribute, which shows that the server changes it.
func isStoredElsewhere(read *provider.Callback, a *provider.Attribute, sibling *provider.Write, field string) bool {
	for _, word := range []string{"computed", "effective", "actual", "current"} {
		if a.Parent.Field(a.Name+"_"+word) != nil || a.Parent.Field(word+"_"+a.Name) != nil {
			return true
		}
	}
	return slices.ContainsFunc(read.Writes, func(w *provider.Write) bool {
		return w.Value.Field == field && w.Attribute.Type.IsPrimitive() && w.Attribute.Parent == sibling.Attribute.Parent && slices.Equal(w.Value.Calls, sibling.Value.Calls)
	})
}
