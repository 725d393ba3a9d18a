// Package rules embeds the page of each rule. "make docs" writes the pages.
package rules

import (
	"embed"
	"strings"
)

//go:embed *.md
var pages embed.FS

// Page returns a rule's page as Markdown, without the comment that marks it as generated. It is "" for any other name.
func Page(rule string) string {
	page, _ := pages.ReadFile(rule + ".md") // it can only be missing
	_, text, _ := strings.Cut(string(page), "-->")
	return strings.TrimLeft(text, "\r\n")
}
