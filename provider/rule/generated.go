package rule

import (
	"go/ast"
	"go/parser"
	"go/token"
	"regexp"
	"slices"
	"strings"
)

// generatedHeader also knows the wordings of generators that do not follow Go's convention.
var generatedHeader = regexp.MustCompile(`(?i)\bdo not edit\b|\bauto-? ?generated (code|file)\b|\b(code|file) (is |was )?(auto-? ?|automatically )?generated\b`)

// isGenerated reports whether a comment above the package clause says that a program wrote the file.
func isGenerated(file *ast.File, source []byte) bool {
	if len(file.Comments) == 0 && source != nil {
		// The command line parses most files without their comments.
		file, _ = parser.ParseFile(token.NewFileSet(), "", source, parser.PackageClauseOnly|parser.ParseComments)
	}
	return ast.IsGenerated(file) || slices.ContainsFunc(file.Comments, func(group *ast.CommentGroup) bool {
		if group.Pos() > file.Package {
			return false
		}
		text := strings.Join(strings.Fields(group.Text()), " ")
		return !strings.HasPrefix(text, "Package ") && generatedHeader.MatchString(text)
	})
}
