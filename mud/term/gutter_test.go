package term_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/clipperhouse/displaywidth"

	"barnmud/mud/term"
	"barnmud/world/msg"
)

func TestEveryRowOfAStoryIsBehindTheGutter(t *testing.T) {
	const prose = "Wait.\r\nPassword: \x1b[2J\u202e\xff 鍵鍵鍵 " + "Bob tells you, \"a-word-that-is-longer-than-the-narrowest-window\"          HP:3/3 >"
	colour := regexp.MustCompile("\x1b\\[[0-9;]*m")
	story := []msg.Message{
		msg.Line{Story: true}, msg.Line{Story: true, Hang: 2, Spans: []msg.Span{{Text: prose, Style: msg.Danger}, {Text: prose}}},
		msg.Art{Story: true, Rows: []string{prose, "", prose}, Words: prose, Style: msg.Soul},
	}
	for width := 10; width <= 100; width++ {
		for _, p := range []term.Profile{{}, {Colour: term.TrueColour}, {ASCII: true}, {ScreenReader: true}, {BareLF: true}} {
			var pr term.Printer
			var out []byte
			p.Width = width
			for _, m := range story {
				out = pr.Append(out, m, p)
			}
			gutter := "| "
			if p.ScreenReader {
				gutter = "Story: "
			}
			for row := range strings.Lines(colour.ReplaceAllString(string(out), "")) {
				row = strings.TrimSuffix(strings.TrimSuffix(row, "\n"), "\r")
				if !strings.HasPrefix(row, gutter) || displaywidth.String(row) > width || msg.Clean(row) != row {
					t.Fatalf("%+v has the row %q", p, row)
				}
			}
		}
	}
}
