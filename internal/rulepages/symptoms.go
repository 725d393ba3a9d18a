package main

import (
	"cmp"
	"slices"
	"strings"
)

// symptoms sorts the examples by what a user sees.
type symptoms struct {
	Errors, Crashes, Plans, OwnErrors, Silent []symptom
}

// A symptom is a row of a table.
type symptom struct {
	// Text is one line.
	Text string
	*example
}

func symptomsOf(rules []provenRule) symptoms {
	var s symptoms
	for _, r := range rules {
		for _, e := range r.Examples {
			table, text := &s.Plans, e.Output
			switch {
			case e.Harm != "":
				table = &s.Silent
			case e.Panic != "":
				table, text = &s.Crashes, e.Panic
			case e.OwnError:
				table = &s.OwnErrors
			case strings.HasPrefix(text, "Error: "):
				table = &s.Errors
			default: // a plan, which starts with the address of the resource
				_, text, _ = strings.Cut(text, ".example ")
			}
			*table = append(*table, symptom{strings.Join(strings.Fields(strings.TrimPrefix(text, "Error: ")), " "), e})
			slices.SortStableFunc(*table, func(a, b symptom) int { return cmp.Compare(a.Text, b.Text) })
		}
	}
	return s
}
