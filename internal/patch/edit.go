package patch

import (
	"bytes"
	"fmt"
	"go/format"
	"slices"

	"github.com/aymanbagabas/go-udiff"

	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// conflict reports whether two fixes edit the same text differently. Insertions at one place can all be made.
func conflict(a, b *rule.Fix) bool {
	return a.File == b.File && !slices.Equal(a.Edits, b.Edits) && slices.ContainsFunc(a.Edits, func(x rule.Edit) bool {
		return slices.ContainsFunc(b.Edits, func(y rule.Edit) bool { return x.Start < y.End && y.Start < x.End })
	})
}

// edit makes fixes that do not conflict. One that several findings share is made once.
func edit(source []byte, fixes []*rule.Fix) ([]byte, error) {
	var edits []udiff.Edit
	for i, fix := range fixes {
		if !slices.ContainsFunc(fixes[:i], func(earlier *rule.Fix) bool { return slices.Equal(earlier.Edits, fix.Edits) }) {
			for _, e := range fix.Edits {
				edits = append(edits, udiff.Edit{Start: e.Start, End: e.End, New: e.Text})
			}
		}
	}
	edited, err := udiff.ApplyBytes(source, edits)
	if err != nil {
		return nil, err
	}
	formatted, err := gofmt(edited)
	if err != nil {
		return nil, fmt.Errorf("the fixed file would not parse: %w", err)
	}
	if original, _ := gofmt(source); bytes.Equal(original, source) { // it parsed when it was analysed
		return formatted, nil
	}
	return edited, nil
}

// gofmt keeps the byte order mark and the CRLF that the formatter drops.
func gofmt(source []byte) ([]byte, error) {
	const mark = "\ufeff"
	text, marked := bytes.CutPrefix(source, []byte(mark))
	lf, crlf := []byte("\n"), []byte("\r\n")
	out, err := format.Source(bytes.ReplaceAll(text, crlf, lf))
	if bytes.Contains(text, crlf) {
		out = bytes.ReplaceAll(out, lf, crlf)
	}
	if marked {
		out = append([]byte(mark), out...)
	}
	return out, err
}
