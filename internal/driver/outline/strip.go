// Package outline reduces a package to what its importers can see of it, so that it is quick to type-check.
package outline

import "bytes"

// Strip returns Go source without its comments and the bodies of its declared functions,
// which are most of a file and need not be parsed. Lines do not keep their numbers.
func Strip(source []byte) []byte {
	out := make([]byte, 0, len(source)/4)
	depth, inSignature := 0, false
	for i := 0; i < len(source); {
		end := skipText(source, i)
		switch c := source[i]; {
		case end > i+1 && c == '/':
			// A comment that holds the end of a line ends a statement as that would.
			if out = append(out, ' '); bytes.IndexByte(source[i:end], '\n') >= 0 {
				out, inSignature = append(out, '\n'), inSignature && depth > 0
			}
			i = end
			continue
		case c == '{' && depth == 0 && inSignature && !endsWith(out, "struct") && !endsWith(out, "interface"):
			out, inSignature, i = append(out, "{}"...), false, skipBlock(source, i)
			continue
		case c == '(', c == '[', c == '{':
			depth++
		case c == ')', c == ']', c == '}':
			depth--
		case depth > 0:
		case c == '\n', c == ';':
			inSignature = false
		case c == 'f' && startsDeclaration(out) && isFuncKeyword(source[i:]):
			inSignature = true
		}
		out, i = append(out, source[i:end]...), end
	}
	return out
}

// skipText returns the end of the comment or the literal that starts at i, and otherwise i+1.
func skipText(source []byte, i int) int {
	until := func(from int, closer string) int {
		if n := bytes.Index(source[from:], []byte(closer)); n >= 0 {
			return from + n + len(closer)
		}
		return len(source)
	}
	switch c := source[i]; c {
	case '`':
		return until(i+1, "`")
	case '"', '\'':
		for i++; i < len(source) && source[i] != c; i++ {
			if source[i] == '\\' {
				i++
			}
		}
	case '/':
		if bytes.HasPrefix(source[i:], []byte("//")) {
			return until(i+2, "\n")
		}
		if bytes.HasPrefix(source[i:], []byte("/*")) {
			return until(i+2, "*/")
		}
	}
	return min(i+1, len(source))
}

// skipBlock returns the end of the braces that open at i.
func skipBlock(source []byte, i int) int {
	for depth := 0; i < len(source); i++ {
		switch source[i] {
		case '{':
			depth++
		case '}':
			if depth--; depth == 0 {
				return i + 1
			}
		case '`', '"', '\'', '/':
			i = skipText(source, i) - 1
		}
	}
	return len(source)
}

// startsDeclaration tells a declared function from a literal or a type, which follow something on their line.
// If it is the line before, the literal's body goes too, and no type depends on that.
func startsDeclaration(before []byte) bool {
	before = bytes.TrimRight(before, " \t\r")
	return len(before) > 0 && (before[len(before)-1] == '\n' || before[len(before)-1] == ';')
}

func endsWith(text []byte, keyword string) bool {
	rest, found := bytes.CutSuffix(bytes.TrimRight(text, " \t\r\n"), []byte(keyword))
	return found && len(rest) > 0 && bytes.IndexByte([]byte(" \t\r\n)]*"), rest[len(rest)-1]) >= 0
}

func isFuncKeyword(text []byte) bool {
	rest, found := bytes.CutPrefix(text, []byte("func"))
	return found && len(rest) > 0 && bytes.IndexByte([]byte(" \t\r\n(/"), rest[0]) >= 0
}
