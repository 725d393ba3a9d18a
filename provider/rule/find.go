package rule

import (
	"fmt"

	"github.com/tfprovidervet/tfprovidervet/internal/adapter"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

func (r *Rule) find(settings Settings, pkg *provider.Package) []pending {
	p := &Pass{Settings: settings, Package: pkg}
	if r.CheckPackage != nil {
		r.CheckPackage(p)
	}
	for _, p.resource = range pkg.Resources {
		r.Check(p, p.resource)
	}
	return p.found
}

// recover is deferred, and turns a panic of the rule into an error.
func (r *Rule) recover(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("the rule %s failed because of a fault in tfprovidervet: %s", r.Name, adapter.Failure(nil, cause).Reason)
	}
}
