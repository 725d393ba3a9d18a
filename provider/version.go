package provider

import "golang.org/x/mod/semver"

// A Version is a module's version, such as "v2.9.0". It is empty if it is not known.
type Version string

// Before reports whether v is known to be older than other.
func (v Version) Before(other Version) bool {
	return v != "" && semver.Compare(string(v), string(other)) < 0
}

// AtLeast reports whether v is known to be other or newer.
func (v Version) AtLeast(other Version) bool { return v != "" && !v.Before(other) }

// Between reports whether v is known to be from or newer, and older than until.
func (v Version) Between(from, until Version) bool { return v.AtLeast(from) && v.Before(until) }
