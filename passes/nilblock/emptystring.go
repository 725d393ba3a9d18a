package nilblock

import (
	"go/token"

	"github.com/tfprovidervet/tfprovidervet/passes/internal/words"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// meetsEmptyString looks for a reason to expect "" at an assertion: the list holds free text, or a helper converts several lists there.
func meetsEmptyString(pass *rule.Pass, use *provider.Use) bool {
	freeText := words.EndsIn(use.Input.Attribute.Parent.Name, "args", "arguments", "command", "commands", "entrypoint", "labels", "tags", "values")
	return use.Asserted.Name == "string" && (freeText || len(rule.Shared(pass, assertedLists)[use.Site.Position]) > 1)
}

// assertedLists gives the names of the lists of strings whose elements each unchecked assertion is applied to.
func assertedLists(pkg *provider.Package) map[token.Position]map[string]bool {
	lists := map[token.Position]map[string]bool{}
	for _, r := range pkg.Resources {
		for _, callback := range r.Callbacks {
			for _, use := range callback.Uses {
				elem := use.Input.Attribute
				if !assertsElement(use) || elem.Type != provider.String || elem.Parent.Type != provider.List {
					continue
				}
				if lists[use.Site.Position] == nil {
					lists[use.Site.Position] = map[string]bool{}
				}
				lists[use.Site.Position][elem.Parent.Name] = true
			}
		}
	}
	return lists
}
