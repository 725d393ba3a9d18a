package command

import (
	"testing"

	"github.com/tfprovidervet/tfprovidervet/provider"
	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

func TestValidate(t *testing.T) {
	check := func(*rule.Pass, *provider.Resource) {}
	for name, valid := range map[string]bool{"mine": true, "": false, "a,b": false, "diffkey": false, "R001": false, "ignore": false, "all": false} {
		if err := validate(&rule.Rule{Name: name, Check: check}); (err == nil) != valid {
			t.Errorf("%q gives %v", name, err)
		}
	}
	if validate(&rule.Rule{Name: "mine"}) == nil {
		t.Error("a rule without a Check is accepted")
	}
}
