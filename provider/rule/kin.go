package rule

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// maxNamed is the number of further attributes that a message names.
const maxNamed = 3

// withKin makes a finding speak for the others of its kin: the message names their attributes, and each is a related place.
func withKin(pkg string, f pending, group []pending) pending {
	if f.Kin == "" {
		return f
	}
	var names []string
	seen := []pending{f}
	f.Related = slices.Clone(f.Related)
	for _, other := range group {
		if other.Severity < f.Severity || slices.ContainsFunc(seen, func(known pending) bool {
			sameLine := known.resource == other.resource && known.Site != nil && other.Site != nil && known.Site.SameCode(other.Site)
			return nameOf(known) == nameOf(other) && (sameLine || anchor(pkg, known).SameCode(anchor(pkg, other)))
		}) {
			continue
		}
		seen = append(seen, other)
		what, site := other.resource.Label(), other.Site
		if nameOf(other) != "" {
			if what = strconv.Quote(pathOf(other)); nameOf(other) != nameOf(f) && !slices.Contains(names, what) {
				names = append(names, what)
			}
			if other.Attribute != nil && site.SameCode(f.Site) {
				site = other.Attribute.Site
			}
		}
		f.Related = append(f.Related, Related{site, "likewise for " + what})
		if len(group) <= 1+maxNamed {
			f.Related = appendNew(f.Related, other.Related)
		}
	}
	if fault, cure, _ := strings.Cut(f.Message, "; "); len(names) > maxNamed {
		f.Message = fmt.Sprintf("%s (likewise %s and %d more); %s", fault, strings.Join(names[:maxNamed], ", "), len(names)-maxNamed, cure)
	} else if len(names) > 0 {
		f.Message = fmt.Sprintf("%s (likewise %s); %s", fault, strings.Join(names, ", "), cure)
	}
	return f
}

func pathOf(f pending) string {
	if f.Key != "" || f.Attribute == nil {
		return f.Key
	}
	return f.Attribute.Path
}

// nameOf is the same for an attribute that several resources, or several blocks, share.
func nameOf(f pending) string { return pathOf(f)[strings.LastIndex(pathOf(f), ".")+1:] }

func appendNew(places, more []Related) []Related {
	for _, place := range more {
		if place.Site != nil && !slices.ContainsFunc(places, func(known Related) bool { return known.Site != nil && known.Site.SameCode(place.Site) }) {
			places = append(places, place)
		}
	}
	return places
}
