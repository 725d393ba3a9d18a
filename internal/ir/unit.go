package ir

import (
	"bytes"
	"slices"
	"sync"
	"weak"
)

// A Unit carries a [Package] inside a fact. It holds the package encoded, which is
// a fifth of the size and gives the garbage collector nothing to scan, and decodes it while it is in use.
type Unit struct {
	Path    string
	encoded []byte

	mu      sync.Mutex
	decoded weak.Pointer[Package]
}

// NewUnit wraps a package.
func NewUnit(pkg *Package) *Unit {
	pkg.index()
	return &Unit{Path: pkg.Path, encoded: encode(pkg), decoded: weak.Make(pkg)}
}

// GobEncode writes the path, a zero byte and the package.
func (u *Unit) GobEncode() ([]byte, error) {
	return slices.Concat([]byte(u.Path+"\x00"), u.encoded), nil
}

// GobDecode reads what [Unit.GobEncode] wrote.
func (u *Unit) GobDecode(data []byte) error {
	name, rest, _ := bytes.Cut(data, []byte{0})
	u.Path, u.encoded = string(name), slices.Clone(rest)
	return nil
}

func (u *Unit) open() *Package {
	u.mu.Lock()
	defer u.mu.Unlock()
	pkg := u.decoded.Value()
	if pkg == nil {
		pkg = decode(u.encoded)
		pkg.index()
		u.decoded = weak.Make(pkg)
	}
	return pkg
}
