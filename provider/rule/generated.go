package rule

import (
	"go/ast"
	"go/parser"
	"go/token"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/tools/go/analysis"
)

// generatedHeader also knows the wordings of generators that do not follow Go's convention.
var generatedHeader = regexp.MustCompile(`(?i)\bdo not edit\b|\bauto-? ?generated (code|file)\b|\b(code|file) (is |was )?(auto-? ?|automatically )?generated\b`)

// IsGenerated reports whether a comment above the package clause says that a program wrote the file.
func IsGenerated(pass *analysis.Pass, file *ast.File) bool {
	if len(file.Comments) == 0 && pass.ReadFile != nil {
		// The command line parses most files without their comments.
		source, _ := pass.ReadFile(pass.Fset.File(file.FileStart).Name()) // without it there is no header
		file, _ = parser.ParseFile(token.NewFileSet(), "", string(source), parser.PackageClauseOnly|parser.ParseComments)
	}
	return ast.IsGenerated(file) || slices.ContainsFunc(file.Comments, func(group *ast.CommentGroup) bool {
		if group.Pos() > file.Package {
			return false
		}
		text := strings.Join(strings.Fields(group.Text()), " ")
		return !strings.HasPrefix(text, "Package ") && generatedHeader.MatchString(text)
	})
}
