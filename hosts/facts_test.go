package hosts

import (
	"bytes"
	"encoding/gob"
	"testing"

	"golang.org/x/tools/go/analysis"
	"golang.org/x/tools/go/analysis/checker"
	"golang.org/x/tools/go/packages"

	"github.com/tfprovidervet/tfprovidervet/provider/buildmodel"
)

// gopls and go vet key their caches by the hash of the encoded facts.
func TestFactsEncodeTheSameEachTime(t *testing.T) {
	f := newProvider(t)
	encode := func() []byte {
		loaded := must(packages.Load(&packages.Config{Mode: packages.LoadAllSyntax | packages.NeedModule, Dir: f.path}, "."))
		action := must(checker.Analyze([]*analysis.Analyzer{buildmodel.Analyzer}, loaded, nil)).Roots[0]
		var out bytes.Buffer
		for _, fact := range action.AllPackageFacts() {
			if fact.Package == loaded[0].Types {
				check(gob.NewEncoder(&out).Encode(fact.Fact))
			}
		}
		return out.Bytes()
	}
	first := encode()
	f.contains(string(first), "garden/keys")
	if !bytes.Equal(first, encode()) {
		t.Error("two runs encode different facts")
	}
}
