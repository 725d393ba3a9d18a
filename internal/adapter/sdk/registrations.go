package sdk

import (
	"slices"

	"github.com/tfprovidervet/tfprovidervet/internal/ir"
)

// NeedlessInits picks the init functions of other packages that only hand a resource to a registry. Unless home has
// a provider to read that registry, running them would build every schema again in each package that imports theirs.
func NeedlessInits(home *ir.Package) func(*ir.Func) bool {
	hasProvider := slices.ContainsFunc(home.Types, func(t *ir.Type) bool { return isSchemaType(t.Deref(), "Provider") })
	return func(init *ir.Func) bool { return !hasProvider && init.Pkg != home.Path && onlyRegisters(init) }
}

func onlyRegisters(init *ir.Func) bool {
	makesResource := false
	for i := range init.Instrs {
		switch in := &init.Instrs[i]; in.Op {
		case ir.Store, ir.MapUpdate:
			if isInVariable(init, init.Args(in)[0]) {
				return false
			}
		case ir.Call, ir.Alloc:
			makesResource = makesResource || isSchemaType(init.Package().Types[in.Type].Deref(), "Resource")
		}
	}
	return makesResource
}

// isInVariable reports whether an address or a map is reached from a package variable.
func isInVariable(fn *ir.Func, operand ir.Operand) bool {
	for in := fn.Definition(operand); in != nil && in.Op != ir.Phi && in.Count > 0; in = fn.Definition(operand) {
		operand = fn.Args(in)[0]
	}
	return operand < ir.None
}
