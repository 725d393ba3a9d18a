package source

import (
	"go/ast"
	"go/token"
	"regexp"
	"slices"
	"strings"
)

// A Message is the strings of one statement, such as the summary and the detail of a diagnostic.
type Message struct {
	token.Position
	Formats []string
}

// addMessage takes a string with the nodes that lead to it.
func (p fileParser) addMessage(format string, stack []ast.Node) {
	holder := stack[len(stack)-1]
	for _, node := range slices.Backward(stack) {
		if _, isStatement := node.(ast.Stmt); isStatement {
			break
		}
		if _, isCall := node.(*ast.CallExpr); isCall {
			holder = node
		}
	}
	at := p.position(holder.Pos())
	if last := len(p.Messages) - 1; last < 0 || p.Messages[last].Position != at {
		p.Messages = append(p.Messages, Message{Position: at})
	}
	last := &p.Messages[len(p.Messages)-1]
	last.Formats = append(last.Formats, format)
}

var verb = regexp.MustCompile(`%[-+# 0-9.*\[\]]*[a-zA-Z%]`)

// Match returns how many characters of a text the message accounts for, and the format that accounts for most.
// The text has single spaces only.
func (m Message) Match(text string) (length int, best string) {
	most := 0
	for _, format := range m.Formats {
		n := matchFormat(format, text)
		if length += n; n > most {
			most, best = n, format
		}
	}
	return length, best
}

// matchFormat returns 0 unless the text has all the fixed parts of the format, in order.
func matchFormat(format, text string) (length int) {
	for _, part := range verb.Split(format, -1) {
		part = strings.Join(strings.Fields(part), " ")
		_, rest, found := strings.Cut(text, part)
		if !found {
			return 0
		}
		text, length = rest, length+len(part)
	}
	return length
}
