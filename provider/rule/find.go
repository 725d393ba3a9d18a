package rule

import (
	"errors"
	"fmt"

	"github.com/tfprovidervet/tfprovidervet/internal/fault"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

// find runs the rule. If that fails on a resource, it returns an error beside the findings in the others.
func (r *Rule) find(settings Settings, pkg *provider.Package) ([]pending, error) {
	var errs []error
	p := &Pass{Settings: settings, Package: pkg, rule: r}
	attempt := func(check func()) {
		earlier := len(p.found)
		if err := r.isolate(p.resource, check); err != nil {
			p.found, errs = p.found[:earlier], append(errs, err)
		}
	}
	if r.CheckPackage != nil {
		attempt(func() { r.CheckPackage(p) })
	}
	for _, p.resource = range pkg.Resources {
		attempt(func() { r.Check(p, p.resource) })
	}
	return p.found, errors.Join(errs...)
}

// isolate turns a panic in one step of the rule into an error. Resource is nil for a step that is about the package.
func (r *Rule) isolate(resource *provider.Resource, step func()) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			what := "the rule " + r.Name + " failed"
			if resource != nil {
				what = fmt.Sprintf("%s: %s on %s", resource.Site, what, resource.Label())
			}
			err = fmt.Errorf("%s because of a fault in tfprovidervet: %s", what, fault.Describe(cause))
		}
	}()
	step()
	return nil
}
