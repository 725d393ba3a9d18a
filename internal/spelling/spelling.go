// Package spelling finds the name that a wrong one was meant to be.
package spelling

import (
	"slices"
	"strings"

	"github.com/agext/levenshtein"
)

// Nearest returns the candidate that is most like name, or "" if none is close.
func Nearest(name string, candidates []string) string {
	best, bestDistance := "", 0
	for _, candidate := range candidates {
		if distance, near := compare(name, candidate); near && (best == "" || distance < bestDistance) {
			best, bestDistance = candidate, distance
		}
	}
	return best
}

func sorted(name string) string { return string(slices.Sorted(slices.Values([]rune(name)))) }

// compare counts a few wrong or swapped letters as near, and so are words that are swapped, added or left out.
func compare(name, candidate string) (distance int, near bool) {
	name, candidate = strings.ToLower(name), strings.ToLower(candidate)
	distance = levenshtein.Distance(name, candidate, nil)
	short, long := strings.Split(name, "_"), strings.Split(candidate, "_")
	if len(short) > len(long) {
		short, long = long, short
	}
	sameWords := !slices.ContainsFunc(short, func(word string) bool { return !slices.Contains(long, word) })
	switch {
	case sameWords && len(short) == len(long), distance == 2 && sorted(name) == sorted(candidate):
		return 1, true
	case sameWords && len(long) == len(short)+1:
		return min(distance, 4), true
	case len(candidate) > 1 && strings.HasPrefix(name, candidate):
		return distance, distance <= 3
	}
	return distance, distance <= 3 && 3*distance <= len(name)
}
