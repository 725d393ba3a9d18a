package readmissing

import (
	"fmt"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/passes/internal/slip"
	"github.com/tfprovidervet/tfprovidervet/passes/internal/words"
	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// checkBlock reports the children that Read leaves out of a block. The Plugin SDK's Set replaces the whole block, and so empties those.
func checkBlock(pass *rule.Pass, r *provider.Resource, block *provider.Attribute) {
	create, read := r.Callback(provider.Create), r.Callback(provider.Read)
	if block.Elem == nil || block.IsNormalised() != provider.No || r.MayPlan(block) {
		return
	}
	rebuilt := rebuilds(read, block)
	if rebuilt == nil || !rebuilt.Guard.Allows(provider.Filled(block)) {
		return
	}
	var omitted []*provider.Attribute
	var names []string
	for _, a := range block.Elem.Fields {
		if a.Configurable() == provider.Yes && a.Computed == provider.No && a.WriteOnly == provider.No && a.IsNormalised() == provider.No && !a.Deprecated && !a.Conditional &&
			len(read.WritesOf(a)) == 0 && create.Sends(a) != nil && len(create.ReadsOf(a)) > 0 && !slip.Hides(read, a) {
			omitted, names = append(omitted, a), append(names, a.Name)
		}
	}
	if len(omitted) > 0 {
		pass.Report(rule.Finding{
			Severity: rule.Warning, Site: omitted[0].Site, Attribute: omitted[0], Kin: rebuilt.Site.String(), Terraform: "a change to " + block.Top().Name + " in every plan",
			Message: fmt.Sprintf("Read sets the block %q without %s, which Create sends, so every refresh empties what was configured; take it from the response, or from the prior state", block.Path, words.List(names)),
			Related: []rule.Related{{Site: rebuilt.Site, Message: "Read fills the block here"}},
		})
	}
}

// rebuilds returns a write of one of the block's children from the response, if every key that Read can give the block is known.
func rebuilds(read *provider.Callback, block *provider.Attribute) *provider.Write {
	unlisted := func(w *provider.Write) bool {
		return w.Keeps() || w.Attribute.Type == provider.Object && !w.Itemised && w.Null != provider.Yes
	}
	for outer := block.Elem; !outer.IsRoot(); outer = outer.Parent {
		if slices.ContainsFunc(read.WritesOf(outer), unlisted) {
			return nil
		}
	}
	// Set refuses a block with a key that it does not declare, and then the prior one stays.
	if slices.ContainsFunc(read.Accesses, func(access *provider.Access) bool {
		return access.Kind == provider.Sets && access.Missing != nil && access.Missing.In.Within(block.Top())
	}) {
		return nil
	}
	for _, a := range block.Elem.Fields {
		for _, w := range read.WritesOf(a) {
			if w.Value.Remote() {
				return w
			}
		}
	}
	return nil
}
