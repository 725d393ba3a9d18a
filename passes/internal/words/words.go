// Package words reads the names and descriptions of attributes, for the signs that only they can give.
package words

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/internal/spelling"
)

// Of splits a name such as "ipv6_address".
func Of(name string) []string { return strings.Split(name, "_") }

// Last returns the word that says what a name is.
func Last(name string) string { return name[strings.LastIndex(name, "_")+1:] }

// Has reports whether a name contains one of the words.
func Has(name string, words ...string) bool {
	return slices.ContainsFunc(Of(name), func(word string) bool { return slices.Contains(words, word) })
}

// EndsIn reports whether a name's last word is one of the words.
func EndsIn(name string, words ...string) bool { return slices.Contains(words, Last(name)) }

// IsFreeText reports whether a name is that of a text for people, where "" is as good as none.
func IsFreeText(name string) bool {
	return EndsIn(name, "description", "comment", "comments", "note", "notes", "message")
}

// Same reports whether two names differ only in case and underscores, as "vlan_id" and "VlanID" do.
func Same(a, b string) bool {
	return strings.EqualFold(strings.ReplaceAll(a, "_", ""), strings.ReplaceAll(b, "_", ""))
}

// Suggest returns a question that offers the nearest candidate, or otherwise.
func Suggest(name string, candidates []string, otherwise string) string {
	if nearest := spelling.Nearest(name, candidates); nearest != "" {
		return `did you mean "` + nearest + `"?`
	}
	return otherwise
}

// List quotes the first few names, and counts the rest.
func List(names []string) string {
	const shown = 3
	list := `"` + strings.Join(names[:min(len(names), shown)], `", "`) + `"`
	if len(names) > shown {
		list += fmt.Sprintf(" and %d more", len(names)-shown)
	}
	return list
}

var deletes = regexp.MustCompile(`(?i)delete|remove|destroy|terminate|purge|unlink|revoke|uninstall|(de|un)register`)

// Deletes reports whether the name of a function says that it does away with an object.
func Deletes(name string) bool { return deletes.MatchString(name) }

var saysFixed = regexp.MustCompile(`(?i)\b(chang|updat|modif)[^.]*(ignored|no effect)|\bignores? [^.]*chang|\bonly [^.]*\b(at|on|during) creat|\bcan ?not be (chang|updat|modif)`)

// SaysFixed reports whether a description tells users not to expect anything of a change.
func SaysFixed(description string) bool { return saysFixed.MatchString(description) }
