package baseline

import (
	"cmp"
	"path"
	"path/filepath"
	"slices"

	"github.com/tfprovidervet/tfprovidervet/provider/rule"
)

// Entries returns what accepts some findings. Root is the module's folder.
func Entries(root string, findings ...rule.Report) []Entry {
	var entries []Entry
	for _, f := range findings {
		file, err := filepath.Rel(root, f.Position.Filename)
		if err != nil {
			file = f.Position.Filename
		}
		entry := Entry{File: filepath.ToSlash(file), Rule: f.Rule, Severity: f.Severity.String(), In: f.Within, Code: f.Code, Message: f.Message}
		if len(f.Subjects) == 0 {
			entries = append(entries, entry)
		}
		for _, s := range f.Subjects {
			entry.Resource, entry.GoName = cmp.Or(s.Registered, s.Label), ""
			if s.Registered != "" {
				entry.GoName = s.Label
			}
			entry.Attribute, entry.Severity, entry.Message = s.Attribute, s.Severity.String(), s.Message
			entries = append(entries, entry)
		}
	}
	return entries
}

// likenesses are the ways in which a finding can be the one that an entry with its key recorded, the closest first.
// Code moves and is renamed, and messages are reworded, but a finding that differs in both is another.
var likenesses = []func(old, now *Entry) bool{
	func(old, now *Entry) bool {
		return old.In == now.In && old.Code == now.Code && old.Message == now.Message
	},
	func(old, now *Entry) bool { return old.In == now.In && old.Code == now.Code },
	// Without a resource the key says little, and the place has to stay the same.
	func(old, now *Entry) bool {
		return now.Resource != "" && old.In == now.In && old.Message == now.Message
	},
	func(old, now *Entry) bool {
		return now.Resource != "" && old.Code == now.Code && old.Message == now.Message
	},
	func(old, now *Entry) bool {
		return now.Resource != "" && (old.In == now.In || old.Message == now.Message)
	},
}

// A key is what an entry and a finding must share.
type key struct{ folder, rule, resource, attribute, in string }

func (e *Entry) key(resource string) key {
	k := key{path.Dir(e.File), e.Rule, resource, e.Attribute, ""}
	if resource == "" {
		k.in = e.In
	}
	return k
}

// keys has a second for the Go name, by which runs over different packages know one resource.
func (e *Entry) keys() []key {
	if e.GoName == "" {
		return []key{e.key(e.Resource)}
	}
	return []key{e.key(e.Resource), e.key(e.GoName)}
}

// Apply returns the findings that the entries do not accept, and the entries that no finding matches.
// An entry accepts one finding, of its own severity or a lower one. A finding that several resources share needs an entry for each.
func Apply(entries []Entry, root string, findings []rule.Report) (fresh []rule.Report, unmatched []Entry) {
	byKey := map[key][]int{}
	for i := range entries {
		for _, k := range entries[i].keys() {
			byKey[k] = append(byKey[k], i)
		}
	}
	type claim struct {
		Entry
		finding int
	}
	var claims []claim
	for i, f := range findings {
		for _, entry := range Entries(root, f) {
			claims = append(claims, claim{entry, i})
		}
	}

	taken, isFresh := make([]bool, len(entries)), make([]bool, len(findings))
	// settle pairs off the open claims with the entries that fit them.
	settle := func(fits func(old, now *Entry) bool) {
		claims = slices.DeleteFunc(claims, func(c claim) bool {
			for _, k := range c.keys() {
				for _, i := range byKey[k] {
					if old := &entries[i]; !taken[i] && sameResource(old, &c.Entry) && fits(old, &c.Entry) {
						taken[i], isFresh[c.finding] = true, isFresh[c.finding] || c.rank() > old.rank()
						return true
					}
				}
			}
			return false
		})
	}
	settle(func(old, now *Entry) bool { return *old == *now })
	for _, alike := range likenesses {
		settle(func(old, now *Entry) bool { return old.Severity == now.Severity && alike(old, now) })
		settle(alike)
	}
	for _, c := range claims {
		isFresh[c.finding] = true
	}

	for i, f := range findings {
		if isFresh[i] {
			fresh = append(fresh, f)
		}
	}
	for i, entry := range entries {
		if !taken[i] {
			unmatched = append(unmatched, entry)
		}
	}
	return fresh, unmatched
}

// sameResource tells apart two resources with one Go name, if both their Terraform names are known.
func sameResource(a, b *Entry) bool {
	return a.Resource == b.Resource || a.GoName == "" || b.GoName == ""
}
