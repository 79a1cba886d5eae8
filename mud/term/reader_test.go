package term

import (
	"math/rand"
	"slices"
	"strings"
	"testing"
	"testing/quick"

	"barnmud/world/limit"
	"barnmud/world/msg"
)

const (
	tooLongMark = "<too long>"
	closedMark  = "<closed>"
)

type takeFunc func(typed []byte) Line

func newReader() takeFunc { return new(LineReader).TakeLine }

func newEditor() takeFunc {
	editor := NewEditor(completeFrom("look", "get silver chalice", "get Silver coin", "go"))
	return func(typed []byte) Line {
		p := Profile{Width: 20, Cursor: true}
		line, _ := editor.TakeLine(editor.Append(nil, msg.Prompt{Text: "> "}, p), typed, p)
		return line
	}
}

var readers = map[string]func() takeFunc{"reader": newReader, "editor": newEditor}

// linesOf feeds typed in packets of the sizes that packetSize gives.
func linesOf(take takeFunc, typed string, packetSize func() int) []string {
	var lines []string
	for rest := []byte(typed); len(rest) > 0; {
		line := take(rest[:min(len(rest), packetSize())])
		rest = rest[line.Used:]
		switch line.Outcome {
		case Unfinished:
		case Entered:
			lines = append(lines, line.Text)
		case TooLong:
			lines = append(lines, tooLongMark+line.Text)
		case Closed:
			lines = append(lines, closedMark)
		}
	}
	return lines
}

// checkLines tries typed both whole and a byte at a time.
func checkLines(t *testing.T, fresh func() takeFunc, typed string, want ...string) {
	t.Helper()
	for _, size := range []int{len(typed), 1} {
		if got := linesOf(fresh(), typed, func() int { return size }); !slices.Equal(got, want) {
			t.Errorf("%.60q in packets of %d: got %.60q, want %.60q", typed, size, got, want)
		}
	}
}

func TestLinesOnEveryTransport(t *testing.T) {
	full := strings.Repeat("a", limit.LineBytes)
	tests := []struct {
		name, typed string
		want        []string
	}{
		{"line ends", "a\nb\r\nc\r\x00d\re\n", []string{"a", "b", "c", "d", "e"}},
		{"empty lines", "\r\n\r\r\n\n", []string{"", "", "", ""}},
		{"backspace", "\blx\book\n", []string{"look"}},
		{"erase an accent", "say à\x7fb\n", []string{"say b"}},
		{"erase clusters", "ae\u0301👩‍👩‍👧🇫🇷\b\b\b\n", []string{"a"}},
		{"erase one flag", "🇫🇷🇩🇪\b\n", []string{"🇫🇷"}},
		{"paste", pasteStart + "a\r\nb\r\n" + pasteEnd + "c\r", []string{"a", "b", "c"}},
		{"at the limit", pasteStart + full + pasteEnd + "\n", []string{full}},
		{"over the limit", full + "a\nlook\n", []string{tooLongMark, "look"}},
		{"a letter across the limit", full[1:] + "é\n", []string{tooLongMark}},
		{"erasing brings nothing back", full + "aa\b\b\b\n", []string{tooLongMark}},
		{"ordinary text", "é 日本 %s {red} <b>\n", []string{"é 日本 %s {red} <b>"}},
	}
	for name, fresh := range readers {
		for _, test := range tests {
			t.Run(name+"/"+test.name, func(t *testing.T) { checkLines(t, fresh, test.typed, test.want...) })
		}
	}
}

func TestReaderKeepsOtherEscapes(t *testing.T) {
	checkLines(t, newReader, "\x1b[2J\x1b\x1b[200~\x1b[20\n\xff\n", "\x1b[2J\x1b\x1b[20", "\xff")
}

func TestReaderRemainder(t *testing.T) {
	for typed, want := range map[string]Line{
		"":                         {},
		"look\r":                   {},
		pasteEnd:                   {},
		"who":                      {Outcome: Entered, Text: "who"},
		"a\x1b[2":                  {Outcome: Entered, Text: "a\x1b[2"},
		strings.Repeat("a", 1<<20): {Outcome: TooLong},
	} {
		var r LineReader
		r.TakeLine([]byte(typed))
		if got := r.Remainder(); got != want || r.Remainder() != (Line{}) {
			t.Errorf("%.20q: got %+v, want %+v and then nothing", typed, got, want)
		}
		if cap(r.text) > 2*limit.LineBytes {
			t.Errorf("%.20q: holds %d bytes", typed, cap(r.text))
		}
	}
}

func randomTyping(random *rand.Rand, pieces []string, count int) string {
	var typed strings.Builder
	for range count {
		typed.WriteString(pieces[random.Intn(len(pieces))])
	}
	return typed.String()
}

func TestAnySplitGivesTheSameLines(t *testing.T) {
	pieces := []string{
		"g", "l", " ", "é", "日", "\u0301", "\u200d", "👩", "🇫", "\ufe0f", "\u0600", "\u202e", "\xe6", "\x97",
		"\r", "\n", "\x00", "\b", "\t", "\x01", "\x03", "\x04", "\x07", "\x0b", "\x0c", "\x15", "\x17",
		"\x1b", "\x1b[", "\x1b]", left, right, up, down, pasteStart, pasteEnd, strings.Repeat("x", 400),
	}
	for name, fresh := range readers {
		sameLines := func(seed int64) bool {
			random := rand.New(rand.NewSource(seed))
			typed := randomTyping(random, pieces, 120)
			whole := linesOf(fresh(), typed, func() int { return len(typed) })
			return slices.Equal(whole, linesOf(fresh(), typed, func() int { return 1 + random.Intn(9) }))
		}
		if err := quick.Check(sameLines, &quick.Config{MaxCount: 300, Rand: rand.New(rand.NewSource(1))}); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}
