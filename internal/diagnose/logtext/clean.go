package logtext

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

const (
	date  = `\d{4}[-/]\d\d[-/]\d\d`
	clock = `\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z| ?[-+]\d\d:?\d\d| UTC| [AP]M)?`
	// maxPrefix is how far into a line a timestamp or a box may stand.
	maxPrefix = 200
)

var (
	// timestamp also takes the job and the step that "gh run view --log" puts first, and the stream that GitLab puts after.
	timestamp = regexp.MustCompile(`^(?:[^\t]+\t[^\t]+\t\x{feff}?)?\[?(?:` + date + `[T ])?` + clock + `\]?:?(?: \d\d[OE]\+?)?`)
	level     = regexp.MustCompile(`^\[(?:TRACE|DEBUG|INFO|WARN|ERROR|ERR)\](?: +(?:plugin|provider)\.[\w.-]+:)?`)
	wrapper   = regexp.MustCompile(`^(?:##\[\w+\]|::(?:error|debug)::|STD(?:OUT|ERR) +(?:\[[^\]]*\] )?(?:terraform|tofu):|(?:terraform|tofu)(?:\.exe)? : )`)
	// lostColour is what a paste leaves of a colour code.
	lostColour = regexp.MustCompile(`(?:\^\[|\\x1b|\\033|\\e|[←␛\x{fffd}])?\[\d{1,2}(?:;\d{1,3})*m`)

	// The box is also listed as it looks after Windows has read it in code page 437, 850 or 1252.
	typography = strings.NewReplacer(
		"Γöé", "│", "Ôöé", "│", "â”‚", "│", "Γò╡", "╵", "ÔòÁ", "╵", "â•µ", "╵", "Γò╖", "", "ÔòÀ", "", "â•·", "", "╷", "",
		"“", `"`, "”", `"`, "„", `"`, "‘", "'", "’", "'", "–", "-", "—", "-", "−", "-", "…", "...", "→", "->",
		"\u00a0", " ", "\u202f", " ", "\u200b", "", "\ufeff", "",
	)
)

// Clean returns a line that was found inside another, such as a message in JSON.
func Clean(text string) Line { return clean(text, true) }

func clean(text string, atStart bool) Line {
	var line Line
	text = strings.ReplaceAll(text, "\x00", "")
	if strings.Contains(text, "\x1b") {
		text = ansi.Strip(text)
	}
	if (strings.Contains(text, "[0m") || strings.Contains(text, "[1m")) && !strings.Contains(text, `{"`) {
		text = lostColour.ReplaceAllString(text, "")
	}
	if atStart {
		text, line.IsEntry = withoutPrefixes(text)
	}
	line.Verbatim = text
	if strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		text = typography.Replace(text)
		line.ClosesBox = strings.HasSuffix(strings.TrimSpace(text), "╵")
		if inside := unboxed(text); inside != text {
			var isEntry bool
			text, isEntry = withoutPrefixes(inside)
			line.IsEntry = line.IsEntry || isEntry
		}
	}
	line.Text = strings.Trim(text, " \t`")
	return line
}

var boxParts = strings.NewReplacer("│", " ", "╵", "")

// unboxed also drops what another program put before the side of the box. A whole box may have been pasted as one line.
func unboxed(text string) string {
	if before, inside, found := strings.Cut(text, "│"); found && len(before) < maxPrefix && !strings.Contains(inside, "│") && !strings.Contains(before, "Error: ") {
		text = inside
	}
	return boxParts.Replace(text)
}

// withoutPrefixes removes what loggers, CI systems and quoting put before a line, in any order.
func withoutPrefixes(text string) (rest string, isEntry bool) {
	for {
		text = strings.TrimLeft(text, " \t>|")
		head := text[:min(len(text), maxPrefix)]
		length := 0
		if head != "" && (head[0] == '[' || '0' <= head[0] && head[0] <= '9' || strings.Contains(head, "\t")) {
			length = len(timestamp.FindString(head))
		}
		if length == 0 {
			length = len(level.FindString(head))
			isEntry = isEntry || length > 0
		}
		if length == 0 && head != "" && strings.IndexByte("#:St", head[0]) >= 0 {
			length = len(wrapper.FindString(head))
		}
		if length == 0 {
			return text, isEntry
		}
		text = text[length:]
	}
}
