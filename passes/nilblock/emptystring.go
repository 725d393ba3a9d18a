package nilblock

import (
	"go/token"

	"github.com/tfprovidervet/tfprovidervet/passes/internal/words"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// meetsEmptyString looks for a reason to expect "" at an assertion: a helper converts several lists there, or the list holds free text.
// Lists of one name are converted by copies of one loop, and so are of one kin.
func meetsEmptyString(pass *rule.Pass, use *provider.Use) (kin string, ok bool) {
	list := use.Input.Attribute.Parent
	switch {
	case use.Asserted.Name != "string":
		return "", false
	case len(rule.Shared(pass, assertedLists)[use.Site.Position]) > 1:
		return use.Site.String(), true
	}
	return "lists named " + list.Name, words.EndsIn(list.Name, "args", "arguments", "command", "commands", "entrypoint", "labels", "tags", "values")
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
