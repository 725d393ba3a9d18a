// Package rules embeds the page of each rule. "make docs" writes the pages.
package rules

import (
	"embed"
	"regexp"
	"strings"
)

//go:embed *.md
var pages embed.FS

// relativeLink leads nowhere outside the repository.
var relativeLink = regexp.MustCompile(`\[([^][]+)\]\(\.\./[^)]+\)`)

// Page returns a rule's page as Markdown that stands alone. It is "" for a name that is no built-in rule's.
func Page(rule string) string {
	page, _ := pages.ReadFile(rule + ".md")        // it can only be missing
	_, text, _ := strings.Cut(string(page), "-->") // the comment that marks it as generated
	return relativeLink.ReplaceAllString(strings.TrimLeft(text, "\r\n"), "$1")
}
