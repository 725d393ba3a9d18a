package ir

import (
	"math/rand/v2"
	"reflect"
	"strconv"
	"testing"
)

// fill gives every exported field a random value, so that one which the codec forgets is missed in the copy.
func fill(random *rand.Rand, v reflect.Value, depth int) {
	switch v.Kind() {
	case reflect.Bool:
		v.SetBool(random.IntN(2) == 0)
	case reflect.String:
		v.SetString(strconv.Itoa(random.IntN(40)))
	case reflect.Float64:
		v.SetFloat(random.NormFloat64())
	case reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() {
				fill(random, value, depth)
			}
		}
	case reflect.Pointer:
		if depth > 0 {
			v.Set(reflect.New(v.Type().Elem()))
			fill(random, v.Elem(), depth-1)
		}
	case reflect.Slice:
		if n := random.IntN(3); n > 0 && depth > 0 {
			v.Set(reflect.MakeSlice(v.Type(), n, n))
			for i := range n {
				fill(random, v.Index(i), depth-1)
			}
		}
	case reflect.Uint8, reflect.Uint16:
		v.SetUint(random.Uint64())
	default:
		v.SetInt(int64(random.Uint64()))
	}
}

func TestCodecKeepsEveryField(t *testing.T) {
	for seed := range uint64(50) {
		pkg := new(Package)
		fill(rand.New(rand.NewPCG(seed, 0)), reflect.ValueOf(pkg).Elem(), 6)
		if !reflect.DeepEqual(decode(encode(pkg)), pkg) {
			t.Fatalf("seed %d: the package came back changed", seed)
		}
	}
}

func TestCodecKeepsATypeShared(t *testing.T) {
	text := (&Type{Kind: String, Name: "string"}).Seal()
	types := decode(encode(&Package{Types: []*Type{PointerTo(text), text}})).Types
	if types[0].Elem != types[1] {
		t.Error("a type with two mentions came back as two")
	}
}
