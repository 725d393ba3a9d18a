package logtext

import (
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"
)

func lines(t *testing.T, text string) []Line {
	t.Helper()
	var all []Line
	if err := Scan(iotest.HalfReader(strings.NewReader(text)), func(line Line) { all = append(all, line) }); err != nil {
		t.Fatal(err)
	}
	return all
}

func TestDecorationIsRemoved(t *testing.T) {
	const want = `Error: no "bed"`
	for _, decorated := range []string{
		"\x1b[31m│\x1b[0m \x1b[1m\x1b[31mError: \x1b[0mno \"bed\"\x1b[0m",
		"\x1b]8;;https://example.test\x07Error: no \"bed\"",
		`←[31m│←[0m Error: no "bed"←[0m`,
		"Γöé Error: no \"bed\"",
		"> | Error:\u00a0no “bed”",
		`2031-04-05T06:07:08.1234567Z ##[error]Error: no "bed"`,
		"plant\tRun apply\t2031-04-05T06:07:08.1234567Z │ Error: no \"bed\"",
		`2031-04-05T06:07:08.123456Z 01E Error: no "bed"`,
		"Error: no \"bed\"\x00",
		`[06:07:08] Error: no "bed"`,
		`06:07:08.123 STDERR [garden] tofu: Error: no "bed"`,
		`runner-7 says │ Error: no "bed"`,
		`2031/04/05 06:07:08 [DEBUG] plugin.terraform-provider-garden_v1.0.0: Error: no "bed"`,
	} {
		if got := lines(t, decorated)[0].Text; got != want {
			t.Errorf("%q became %q", decorated, got)
		}
	}
}

func TestEncodingsAndLineEndings(t *testing.T) {
	saved := map[string]string{"mark": "\ufeffé\n\nb\n", "CRLF": "é\r\n\r\nb", "CR": "é\r\rb\r", "twice": "é\r\r\n\r\r\nb\r\r\n"}
	for name, order := range map[string]unicode.Endianness{"UTF-16LE": unicode.LittleEndian, "UTF-16BE": unicode.BigEndian} {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String("é\r\n\r\nb\r\n")
		if err != nil {
			t.Fatal(err)
		}
		saved[name] = text
	}
	want := lines(t, "é\n\nb\n")
	for name, text := range saved {
		if got := lines(t, text); !slices.Equal(got, want) || len(got) != 3 {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
}

func TestLongLineComesInPieces(t *testing.T) {
	long := strings.Repeat("seed,", maxPiece/2)
	var whole strings.Builder
	all := lines(t, long+"\nnext")
	for _, piece := range all[:len(all)-1] {
		if whole.WriteString(piece.Verbatim); piece.Number != 1 || len(piece.Verbatim) > maxPiece || !strings.HasSuffix(piece.Verbatim, ",") {
			t.Errorf("a piece of line %d has %d bytes", piece.Number, len(piece.Verbatim))
		}
	}
	if last := all[len(all)-1]; whole.String() != long || last.Number != 2 || last.Text != "next" {
		t.Errorf("the pieces have %d of %d bytes, and are followed by %v", whole.Len(), len(long), last)
	}
}

func TestBinaryIsRefused(t *testing.T) {
	if err := Scan(strings.NewReader("PK\x03\x04\x14\x00\x08\x00\x08\x00\x00\x00\x00"), func(Line) {}); err == nil || !strings.Contains(err.Error(), "show -json") {
		t.Errorf("got %v", err)
	}
}
