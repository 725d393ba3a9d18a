package adapter

import (
	"github.com/tfprovidervet/tfprovidervet/internal/flow"
	"github.com/tfprovidervet/tfprovidervet/internal/ir"
	"github.com/tfprovidervet/tfprovidervet/internal/sdkpath"
)

// FindDroppedDiagnostics lists the calls that make an error diagnostic whose result nothing uses.
func (b *Builder) FindDroppedDiagnostics() {
	for _, fn := range b.Code.Funcs {
		for i := range fn.Instrs {
			if callee := fn.Callee(&fn.Instrs[i]); callee != nil && makesDiagnostic(*callee) && fn.Discards(i) {
				site := flow.Declared(b.Code, fn.Instrs[i].Pos)
				site.Func = flow.FuncName(fn)
				b.Model.DroppedDiagnostics = append(b.Model.DroppedDiagnostics, site)
			}
		}
	}
}

func makesDiagnostic(fn ir.Ref) bool {
	switch fn.Name {
	case "Errorf", "FromErr":
		return sdkpath.InPluginSDK(fn.Pkg) == "diag"
	case "NewErrorDiagnostic", "NewAttributeErrorDiagnostic":
		return sdkpath.InFramework(fn.Pkg) == "diag"
	}
	return false
}
