package problem

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/mitchellh/go-wordwrap"
	"golang.org/x/tools/txtar"
)

type example struct {
	name, text string
	want       []string
}

func examples(t testing.TB) []example {
	t.Helper()
	archive, err := txtar.ParseFile("testdata/wordings.txtar")
	if err != nil {
		t.Fatal(err)
	}
	var all []example
	for _, file := range archive.Files {
		parts := strings.Split(strings.TrimSuffix(string(file.Data), "\n"), "\n=> ")
		all = append(all, example{file.Name, parts[0], parts[1:]})
	}
	return all
}

func read(t testing.TB, text string) *Log {
	t.Helper()
	log, err := Read(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return log
}

func (e example) check(t *testing.T, text string) {
	t.Helper()
	var got []string
	for _, p := range read(t, text).Problems {
		summary := fmt.Sprintf("%s %v %s %v %v", p.Resource, p.Phases, p.Describe(p.Attribute()), p.Names, p.Frames)
		got = append(got, strings.TrimSuffix(strings.Replace(summary, ". [] ", ". ", 1), " []"))
	}
	if !slices.Equal(got, e.want) {
		t.Errorf("%s:\n%s\ngot:\n%s\nwant:\n%s", e.name, text, strings.Join(got, "\n"), strings.Join(e.want, "\n"))
	}
}

func TestWordings(t *testing.T) {
	for _, e := range examples(t) {
		e.check(t, e.text)
	}
}

func TestDecorationChangesNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	prefixes := []string{"│ ", "\x1b[31m│\x1b[0m ", "> ", "2031-04-05T06:07:08.1234567Z ", "        "}
	for _, e := range examples(t) {
		for range 10 {
			prefix, ending := prefixes[random.IntN(len(prefixes))], []string{"\n", "\r\n", "  \n", "\n\n"}[random.IntN(4)]
			if strings.Contains(e.text, `{"`) && strings.Contains(prefix, "│") {
				continue // JSON is never in a box
			}
			var text strings.Builder
			for line := range strings.SplitSeq(e.text, "\n") {
				if strings.Contains(line, "rovider ") && strings.HasSuffix(line, ".") && !strings.Contains(line, "[WARN]") {
					line = wordwrap.WrapString(line, 20+random.UintN(100))
				}
				text.WriteString(prefix + strings.ReplaceAll(line, "\n", ending+prefix) + ending)
			}
			e.check(t, text.String())
		}
	}
}

func TestProblemIsFoundAtItsLineInALongLog(t *testing.T) {
	const noise = "The weather was fine, and nothing grew.\n"
	e := examples(t)[0]
	for _, before := range []int{0, maxPassage/len(noise) - 3, 3 * maxPassage / len(noise)} {
		log := read(t, strings.Repeat(noise, before)+e.text+"\n"+strings.Repeat(noise, 2*maxPassage/len(noise)))
		if len(log.Problems) != 1 || log.Problems[0].Line != before+2 || log.Incomplete {
			t.Errorf("after %d lines: %+v", before, log)
		}
	}
}

func TestWarningsDoNotCrowdOutAnError(t *testing.T) {
	var text strings.Builder
	text.WriteString("[WARN] Provider \"garden\" produced an invalid plan for garden_bed.a, but we are tolerating it:\n")
	for i := range 2 * MaxProblems {
		fmt.Fprintf(&text, "- .flag%d: planned value cty.False for a non-computed attribute\n", i)
	}
	log := read(t, text.String()+"Error: ForceNew: No changes for size\n")
	if last := log.Problems[len(log.Problems)-1]; len(log.Problems) != MaxProblems+1 || !log.Incomplete || last.Kind != BadPlanEdit {
		t.Errorf("%d problems, the last %+v", len(log.Problems), last)
	}
}

func FuzzRead(f *testing.F) {
	for _, e := range examples(f) {
		f.Add(e.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		log, err := Read(strings.NewReader(text))
		if err != nil {
			return
		}
		for _, p := range log.Problems {
			said := p.Resource.String() + p.Describe(p.Attribute())
			if strings.ContainsAny(said, "\x1b\r\n") || p.Line < 1 || p.Change != Reordered && p.List > len(p.Path) {
				t.Errorf("%q for %+v", said, p)
			}
		}
	})
}
