// Package passes lists the rules. Each has a package below this one, with its documentation beside it.
package passes

import (
	"fmt"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/internal/spelling"
	"github.com/tfprovidervet/tfprovidervet/passes/absentblock"
	"github.com/tfprovidervet/tfprovidervet/passes/configoverwrite"
	"github.com/tfprovidervet/tfprovidervet/passes/diffkey"
	"github.com/tfprovidervet/tfprovidervet/passes/lateid"
	"github.com/tfprovidervet/tfprovidervet/passes/leftunknown"
	"github.com/tfprovidervet/tfprovidervet/passes/listorder"
	"github.com/tfprovidervet/tfprovidervet/passes/lostdiag"
	"github.com/tfprovidervet/tfprovidervet/passes/loststate"
	"github.com/tfprovidervet/tfprovidervet/passes/missingid"
	"github.com/tfprovidervet/tfprovidervet/passes/modelmismatch"
	"github.com/tfprovidervet/tfprovidervet/passes/nilblock"
	"github.com/tfprovidervet/tfprovidervet/passes/notfound"
	"github.com/tfprovidervet/tfprovidervet/passes/nullcheck"
	"github.com/tfprovidervet/tfprovidervet/passes/nullzero"
	"github.com/tfprovidervet/tfprovidervet/passes/perpetualdiff"
	"github.com/tfprovidervet/tfprovidervet/passes/planmodifier"
	"github.com/tfprovidervet/tfprovidervet/passes/readmissing"
	"github.com/tfprovidervet/tfprovidervet/passes/replacement"
	"github.com/tfprovidervet/tfprovidervet/passes/sdkversion"
	"github.com/tfprovidervet/tfprovidervet/passes/stalecomputed"
	"github.com/tfprovidervet/tfprovidervet/passes/typemismatch"
	"github.com/tfprovidervet/tfprovidervet/passes/unknownconfig"
	"github.com/tfprovidervet/tfprovidervet/passes/unknownkey"
	"github.com/tfprovidervet/tfprovidervet/passes/updateignored"
	"github.com/tfprovidervet/tfprovidervet/passes/writeonly"
	"github.com/tfprovidervet/tfprovidervet/passes/zerovalue"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// All holds every rule, sorted by name.
var All = []*rule.Rule{
	absentblock.Rule,
	configoverwrite.Rule,
	diffkey.Rule,
	lateid.Rule,
	leftunknown.Rule,
	listorder.Rule,
	lostdiag.Rule,
	loststate.Rule,
	missingid.Rule,
	modelmismatch.Rule,
	nilblock.Rule,
	notfound.Rule,
	nullcheck.Rule,
	nullzero.Rule,
	perpetualdiff.Rule,
	planmodifier.Rule,
	readmissing.Rule,
	replacement.Rule,
	sdkversion.Rule,
	stalecomputed.Rule,
	typemismatch.Rule,
	unknownconfig.Rule,
	unknownkey.Rule,
	updateignored.Rule,
	writeonly.Rule,
	zerovalue.Rule,
}

// Named returns the rule with a name.
func Named(name string) (*rule.Rule, error) {
	var names []string
	for _, r := range All {
		if r.Name == name {
			return r, nil
		}
		names = append(names, r.Name)
	}
	if nearest := spelling.Nearest(name, names); nearest != "" {
		return nil, fmt.Errorf("there is no rule %q; did you mean %q?", name, nearest)
	}
	return nil, fmt.Errorf("there is no rule %q; \"tfprovidervet explain\" lists them", name)
}

// Disabled returns the rules that a list such as "all,-listorder" leaves out.
// The list is read from left to right. It starts from no rules, or from all if it starts by removing one.
func Disabled(list string) (map[string]bool, error) {
	disabled := map[string]bool{}
	for i, item := range strings.Split(list, ",") {
		name, off := strings.CutPrefix(strings.TrimSpace(item), "-")
		if _, err := Named(name); err != nil && name != "all" {
			return nil, err
		}
		for _, r := range All {
			if name == "all" || name == r.Name {
				disabled[r.Name] = off
			} else if i == 0 {
				disabled[r.Name] = !off
			}
		}
	}
	return disabled, nil
}
