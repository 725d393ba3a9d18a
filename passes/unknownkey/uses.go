package unknownkey

import (
	"go/token"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/provider"
)

// A use is a name at the place where it is written.
type use struct {
	token.Position
	name string
}

type packageUses struct {
	declared map[use]bool                           // some resource has the name that is written there
	lacking  map[string]map[*provider.Resource]bool // the resources that use a top-level name and lack it
	offered  map[string]bool                        // the top-level names that some resource sets
}

func usesIn(pkg *provider.Package) *packageUses {
	uses := &packageUses{map[use]bool{}, map[string]map[*provider.Resource]bool{}, map[string]bool{}}
	each := func(visit func(*provider.Resource, *provider.Access)) {
		for _, r := range pkg.Resources {
			for _, callback := range r.Callbacks {
				for _, access := range callback.Accesses {
					visit(r, access)
				}
			}
		}
	}
	each(func(r *provider.Resource, access *provider.Access) {
		if missing := access.Missing; missing != nil {
			if uses.lacking[missing.Name] == nil {
				uses.lacking[missing.Name] = map[*provider.Resource]bool{}
			}
			uses.lacking[missing.Name][r] = true
		}
	})
	declare := func(name string, site *provider.Site) {
		for ; site != nil && uses.lacking[name] != nil; site = site.Caller {
			uses.declared[use{site.Position, name}] = true
		}
	}
	each(func(_ *provider.Resource, access *provider.Access) {
		for name := range strings.SplitSeq(access.Key, ".") {
			if access.Missing == nil {
				declare(name, access.Site)
			}
		}
	})
	for _, r := range pkg.Resources {
		for _, w := range r.Writes(provider.Read) {
			declare(w.Attribute.Name, w.Site)
			uses.offered[w.Attribute.Top().Name] = true
		}
	}
	return uses
}
