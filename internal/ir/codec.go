package ir

import (
	"encoding/binary"
	"math"
)

// A codec writes a [Package] or reads one; each method describes its part once, for both directions.
// encoding/gob would spell a type out again at every mention, and take longer than lowering the package anew.
// Reading damaged data panics.
type codec struct {
	reading bool
	data    []byte

	// A string or a type is written once, and afterwards by its number.
	strings      []string
	types        []*Type
	stringNumber map[string]int
	typeNumber   map[*Type]int
}

func encode(pkg *Package) []byte {
	const bytesPerInstr = 20 // with its share of all the rest
	size := 0
	for _, f := range pkg.Funcs {
		size += len(f.Instrs) * bytesPerInstr
	}
	c := &codec{data: make([]byte, 0, size), stringNumber: make(map[string]int, len(pkg.Consts)), typeNumber: map[*Type]int{}}
	c.pkg(pkg)
	return c.data
}

func decode(data []byte) *Package {
	pkg := new(Package)
	(&codec{reading: true, data: data}).pkg(pkg)
	return pkg
}

func number[T ~int | ~int32 | ~int64 | ~uint8 | ~uint16](c *codec, n *T) {
	if !c.reading {
		c.data = binary.AppendVarint(c.data, int64(*n))
		return
	}
	value, size := binary.Varint(c.data)
	*n, c.data = T(value), c.data[size:]
}

// count writes n, or returns what was written in its place.
func (c *codec) count(n int) int {
	number(c, &n)
	return n
}

func (c *codec) flag(b *bool) {
	if c.reading {
		*b = c.count(0) == 1
	} else if *b {
		c.count(1)
	} else {
		c.count(0)
	}
}

func list[T any](c *codec, items *[]T, item func(*T)) {
	if n := c.count(len(*items)); c.reading && n > 0 {
		*items = make([]T, n)
	}
	for i := range *items {
		item(&(*items)[i])
	}
}

func optional[T any](c *codec, p **T, content func(*T)) {
	present := *p != nil
	if c.flag(&present); present {
		if c.reading {
			*p = new(T)
		}
		content(*p)
	}
}

func (c *codec) string(s *string) {
	switch n := c.count(c.stringNumber[*s]); {
	case n > 0 && c.reading:
		*s = c.strings[n-1]
	case c.reading:
		size := c.count(0)
		*s, c.data = string(c.data[:size]), c.data[size:]
		c.strings = append(c.strings, *s)
	case n == 0:
		c.count(len(*s))
		c.data, c.stringNumber[*s] = append(c.data, *s...), len(c.stringNumber)+1
	}
}

func (c *codec) typ(p **Type) {
	if n := c.count(c.typeNumber[*p]); n > 0 {
		if c.reading {
			*p = c.types[n-1]
		}
		return
	}
	optional(c, p, func(t *Type) {
		if c.types = append(c.types, t); !c.reading {
			c.typeNumber[t] = len(c.types)
		}
		c.string(&t.ID)
		number(c, &t.Kind)
		c.string(&t.Pkg)
		c.string(&t.Name)
		list(c, &t.Args, c.typ)
		c.typ(&t.Key)
		c.typ(&t.Elem)
		number(c, &t.Len)
		list(c, &t.Fields, c.field)
		list(c, &t.Members, func(m *Member) { c.string(&m.Name); number(c, &m.Kind); c.flag(&m.Embedded); c.flag(&m.Local) })
		list(c, &t.Methods, c.string)
		c.flag(&t.Generic)
	})
}

func (c *codec) pkg(p *Package) {
	c.string(&p.Path)
	c.string(&p.Name)
	list(c, &p.Files, c.string)
	list(c, &p.Types, c.typ)
	list(c, &p.Funcs, func(f **Func) { optional(c, f, c.function) })
	list(c, &p.Decls, func(d **Decl) { optional(c, d, c.decl) })
	list(c, &p.Consts, c.constant)
	list(c, &p.Names, c.string)
	list(c, &p.Reassigned, c.ref)
}

func (c *codec) function(f *Func) {
	c.ref(&f.Ref)
	c.pos(&f.Pos)
	c.flag(&f.Literal)
	c.flag(&f.Generic)
	c.flag(&f.Reflects)
	list(c, &f.Params, c.typ)
	list(c, &f.Results, c.typ)
	number(c, &f.FreeVars)
	list(c, &f.Blocks, c.block)
	list(c, &f.Instrs, c.instr)
	list(c, &f.Operands, c.operand)
}

func (c *codec) block(b *Block) {
	number(c, &b.Start)
	number(c, &b.End)
	number(c, &b.Phis)
	list(c, &b.Succs, func(e *Edge) { number(c, &e.Block); number(c, &e.Pred) })
	optional(c, &b.Loop, func(l *Loop) { number(c, &l.End); c.operand(&l.Over); list(c, &l.LiveOut, c.operand) })
}

func (c *codec) instr(in *Instr) {
	number(c, &in.Op)
	c.flag(&in.CommaOk)
	number(c, &in.Token)
	number(c, &in.Type)
	number(c, &in.Aux)
	number(c, &in.First)
	number(c, &in.Count)
	c.pos(&in.Pos)
}

func (c *codec) constant(k *Const) {
	number(c, &k.Kind)
	c.string(&k.String)
	number(c, &k.Int)
	bits := int64(math.Float64bits(k.Float))
	if number(c, &bits); c.reading {
		k.Float = math.Float64frombits(uint64(bits))
	}
	optional(c, &k.Ref, c.ref)
	number(c, &k.Local)
	c.typ(&k.Type)
	list(c, &k.TypeArgs, c.typ)
}

func (c *codec) decl(d *Decl) {
	c.string(&d.Name)
	c.pos(&d.Pos)
	c.typ(&d.Type)
	c.flag(&d.Generic)
	list(c, &d.Fields, c.field)
	list(c, &d.Methods, func(m *Method) { c.ref(&m.Ref); list(c, &m.Via, c.field); c.flag(&m.ByPointer) })
}

func (c *codec) field(f *StructField) {
	c.string(&f.Name)
	c.string(&f.Tag)
	c.flag(&f.Embedded)
	c.typ(&f.Type)
	c.pos(&f.Pos)
}

func (c *codec) ref(r *Ref)         { c.string(&r.Pkg); c.string(&r.Recv); c.string(&r.Name) }
func (c *codec) pos(p *Pos)         { number(c, &p.Line); number(c, &p.File); number(c, &p.Column) }
func (c *codec) operand(o *Operand) { number(c, o) }
