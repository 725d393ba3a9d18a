package main

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// An sdk is one of the two libraries that providers are written with.
type sdk struct {
	Name string
	// folder holds its cases, and Base is the package that they build on.
	folder, Base string
}

var sdks = []sdk{{"Plugin SDK", "sdk", "sdkbase"}, {"Plugin Framework", "framework", "fwbase"}}

// A provenRule is a rule with its cases.
type provenRule struct {
	*rule.Rule
	SDKs     []sdk
	Examples []*example
}

// readRules fails if a rule lacks a case for an SDK that the first line of its documentation names, or the other way round.
func readRules(root fs.FS, rules []*rule.Rule) ([]provenRule, error) {
	var proven []provenRule
	for _, r := range rules {
		p := provenRule{Rule: r}
		covers, _, _ := strings.Cut(r.Doc, "\n")
		for _, s := range sdks {
			dir := path.Join("proof/cases", s.folder, r.Name)
			cases, _ := fs.Glob(root, path.Join(dir, caseFile))
			further, _ := fs.Glob(root, path.Join(dir, "*", caseFile))
			if covered := strings.Contains(covers, s.Name); covered != (len(cases) > 0) {
				return nil, fmt.Errorf("the rule %s is %q, so %s must hold a case if and only if that names the %s", r.Name, covers, dir, s.Name)
			} else if covered {
				p.SDKs = append(p.SDKs, s)
			}
			for _, file := range slices.Concat(cases, further) {
				e, err := readExample(root, path.Dir(file))
				if err != nil {
					return nil, err
				}
				e.Rule, e.SDK = r.Name, s
				p.Examples = append(p.Examples, e)
			}
		}
		if len(p.SDKs) == 0 {
			return nil, fmt.Errorf("the rule %s has no proof, and the first line of its documentation names no SDK", r.Name)
		}
		proven = append(proven, p)
	}
	return proven, nil
}
