package spelling

import (
	"slices"
	"strings"
	"unicode"
)

// A Slip is the way in which a wrong name differs from the one that was meant.
type Slip uint8

// The slips, from the most certain to the least.
const (
	NoSlip     Slip = iota
	Rearranged      // the same letters: case, separators, or two neighbouring letters or words swapped
	OneLetter       // a letter too many, too few or wrong, in a word that is long enough to tell
	Plural          // an s more or less, which may as well be another attribute
)

// Meant returns the only candidate of which name is a slip. It is much stricter than [Nearest].
func Meant(name string, candidates []string) (string, Slip) {
	meant, how := "", NoSlip
	for _, candidate := range candidates {
		if slip := slipOf(name, candidate); slip != NoSlip {
			if how != NoSlip {
				return "", NoSlip
			}
			meant, how = candidate, slip
		}
	}
	return meant, how
}

var withoutSeparators = strings.NewReplacer("_", "", "-", "", " ", "")

func slipOf(name, candidate string) Slip {
	letters := func(text string) string { return strings.ToLower(withoutSeparators.Replace(text)) }
	wrong, right := strings.Split(name, "_"), strings.Split(candidate, "_")
	if letters(name) == letters(candidate) || swapped(wrong, right) {
		return Rearranged
	}
	if wrong, right = differing(wrong, right); len(wrong) != 1 || len(right) != 1 {
		return NoSlip
	}
	word, meant := wrong[0], right[0]
	extra, lacking := differing([]rune(word), []rune(meant))
	switch {
	case slices.ContainsFunc(slices.Concat(extra, lacking), unicode.IsDigit), min(len(word), len(meant)) < 3:
		return NoSlip
	case swapped([]rune(word), []rune(meant)):
		return Rearranged
	case word+"s" == meant || word == meant+"s":
		return Plural
	case len(extra) <= 1 && len(lacking) <= 1 && word[0] == meant[0] && min(len(word), len(meant)) >= shortestWord(word, meant, string(extra)+string(lacking)):
		return OneLetter
	}
	return NoSlip
}

// shortestWord keeps apart the short words that one letter tells apart, such as vlan and vxlan, or state and stage.
func shortestWord(word, meant, letters string) int {
	switch {
	case len(word) == len(meant):
		return 6
	case strings.ContainsAny(letters, "aeiou") || strings.Contains(word+" "+meant, letters+letters):
		return 3
	}
	return 5
}

// differing drops what two sequences start and end with alike.
func differing[E comparable](a, b []E) ([]E, []E) {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return a, b
}

func swapped[E comparable](a, b []E) bool {
	a, b = differing(a, b)
	return len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
}
