// Package logtext turns a log, as people save or paste it, into the lines that Terraform wrote.
package logtext

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A Line is one line of the log, or a piece of a very long one.
type Line struct {
	Number int
	// Text has no colours, box, timestamp or indentation, and has plain quotes and spaces.
	Text string
	// Verbatim keeps the quotes and spaces as they were, which JSON needs.
	Verbatim string
	// IsEntry says that the line starts an entry of TF_LOG.
	IsEntry bool
	// ClosesBox says that it is the end of the box around a diagnostic.
	ClosesBox bool
}

// maxPiece is the most of one line that is held at a time.
const maxPiece = 1 << 20

var errNotText = errors.New(`it is not text in UTF-8, or in UTF-16 with a byte order mark; for a saved plan, use the output of "terraform show -json"`)

// Scan calls visit for each line, in bounded memory.
func Scan(r io.Reader, visit func(Line)) error {
	const sniffed, strayNULs = 512, 4
	text := bufio.NewReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
	if start, _ := text.Peek(sniffed); bytes.Count(start, []byte{0}) > strayNULs { // the scanner meets any error again
		return errNotText
	}
	scanner := bufio.NewScanner(text)
	scanner.Buffer(nil, 2*maxPiece)
	scanner.Split(new(splitter).split)
	number, atStart := 1, true
	for scanner.Scan() {
		piece := bytes.TrimRight(scanner.Bytes(), "\r\n")
		line := clean(string(piece), atStart)
		line.Number = number
		visit(line)
		if atStart = len(piece) < len(scanner.Bytes()); atStart {
			number++
		}
	}
	return scanner.Err()
}

// A splitter remembers how much of a line it has searched, since it is asked again after every read.
type splitter struct{ searched int }

// split ends a line at LF, CRLF or CR, and keeps that ending. It cuts a long line after a comma, so that no word is broken.
func (s *splitter) split(data []byte, atEOF bool) (advance int, token []byte, err error) {
	window := data[:min(len(data), maxPiece)]
	end := bytes.IndexAny(window[s.searched:], "\r\n")
	switch {
	case end >= 0:
		end += s.searched
		// Converting a file twice leaves CR CR LF.
		rest := bytes.TrimLeft(data[end:min(len(data), end+3)], "\r")
		switch {
		case len(rest) > 0 && rest[0] == '\n':
			end = min(len(data), end+3) - len(rest)
		case len(rest) == 0 && len(data) < end+3 && !atEOF:
			return 0, nil, nil
		}
	case len(window) == maxPiece:
		if end = bytes.LastIndexByte(window, ','); end < maxPiece/2 {
			end = maxPiece - 1
		}
	case atEOF && len(data) > 0:
		end = len(data) - 1
	default:
		s.searched = len(window)
		return 0, nil, nil
	}
	s.searched = 0
	return end + 1, data[:end+1], nil
}
