package problem

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/tfprovidervet/tfprovidervet/provider"
)

const (
	instanceKey = `(?:\[(?:"(?:[^"\\]|\\.)*"|[^\]]*)\])?`
	typeName    = `[A-Za-z][\w-]{0,200}`
	// address has three groups: the whole, the mode and the type. Reports often have a placeholder for the name.
	address = `((?:module\.[^\s.\[]+` + instanceKey + `\.)*(?:(data|ephemeral)\.)?(` + typeName + `)\.[^\s.\[:,]+` + instanceKey + `)`
)

// addressOf takes a match whose first groups are those of address.
func addressOf(m []string) Address { return newAddress(m[2], m[3]) }

func newAddress(mode, name string) Address {
	switch mode {
	case "data":
		return Address{provider.DataSource, strings.Clone(name)}
	case "ephemeral":
		return Address{provider.Ephemeral, strings.Clone(name)}
	}
	return Address{provider.Managed, strings.Clone(name)}
}

var attributeName = regexp.MustCompile(`^\.?([A-Za-z_][\w-]{0,200})`)

// maxDepth bounds paths and values.
const maxDepth = 32

// takePath reads a path such as .rule[0].tags["a"] into the problem, and returns what follows it.
func (p *Problem) takePath(text string) (rest string) {
	for first := true; len(p.Path) < maxDepth; first = false {
		if strings.HasPrefix(text, "[") {
			index := bracketed(text)
			if _, err := strconv.Atoi(strings.Trim(index, "[]")); err == nil {
				p.List = len(p.Path)
			}
			text = text[len(index):]
		} else if m := attributeName.FindStringSubmatch(text); m != nil && (first || text[0] == '.') {
			p.Path, text = append(p.Path, m[1]), text[len(m[0]):]
		} else {
			break
		}
	}
	return text
}

// bracketed returns text up to the bracket that closes its first one, or all of it.
func bracketed(text string) string {
	var n nesting
	for i := range len(text) {
		if n.closes(text[i]) {
			return text[:i+1]
		}
	}
	return text
}

// A nesting follows brackets and strings, in Go's syntax or in JSON.
type nesting struct {
	depth            int
	quoted, escaping bool
}

// closes takes the next byte, and reports whether it closes the outermost bracket.
func (n *nesting) closes(c byte) bool {
	switch {
	case n.escaping:
		n.escaping = false
	case n.quoted:
		n.quoted, n.escaping = c != '"', c == '\\'
	case c == '"':
		n.quoted = true
	case c == '(' || c == '[' || c == '{':
		n.depth++
	case c == ')' || c == ']' || c == '}':
		n.depth--
		return n.depth <= 0
	}
	return false
}

// flatPath reads a key of the Plugin SDK, such as rule.0.port or tags.%.
func flatPath(key string) []string {
	var path []string
	for part := range strings.SplitSeq(key, ".") {
		if attributeName.FindString(part) == part && part != "" && len(path) < maxDepth {
			path = append(path, part)
		}
	}
	return path
}
