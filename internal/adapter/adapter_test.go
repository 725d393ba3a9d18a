package adapter_test

import (
	"strings"
	"testing"

	"github.com/tfprovidervet/tfprovidervet/internal/adapter"
	"github.com/tfprovidervet/tfprovidervet/internal/eval"
	"github.com/tfprovidervet/tfprovidervet/internal/flow"
	"github.com/tfprovidervet/tfprovidervet/internal/ir"
	"github.com/tfprovidervet/tfprovidervet/provider"
)

func TestPanicCostsOneCallback(t *testing.T) {
	b := &adapter.Builder{M: eval.New(ir.NewProgram(nil)), Code: new(ir.Package), Model: new(provider.Package)}
	r, variable := &provider.Resource{Site: new(provider.Site)}, b.M.New(nil, eval.Int(1))
	failing, sound := &provider.Callback{Site: &provider.Site{Func: "create"}}, new(provider.Callback)
	b.Follow(r, failing, func(recorder *flow.Recorder) {
		recorder.Record(provider.Access{})
		b.M.Store(variable, eval.Int(2))
		panic("halfway")
	})
	b.Follow(r, sound, func(recorder *flow.Recorder) {
		if recorder.Record(provider.Access{}); b.M.Load(variable, nil) != eval.Int(1) {
			t.Error("what the failed callback stored is still there")
		}
	})

	if len(failing.Accesses) > 0 || failing.ReadGap == nil || failing.WriteGap == nil {
		t.Errorf("rules would judge half a callback: %+v", failing)
	}
	if len(sound.Accesses) != 1 || sound.ReadGap != nil {
		t.Errorf("the next callback is harmed: %+v", sound)
	}
	if f := b.Model.Failures; len(f) != 1 || f[0].Site.Func != "create" || !strings.HasPrefix(f[0].Reason, "halfway (in adapter_test.go:") {
		t.Errorf("the failures are %+v", f)
	}
}
