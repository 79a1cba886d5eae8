package term

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"barnmud/world/limit"
	"barnmud/world/msg"
)

// FuzzLines covers the line editor and the plain reader, and printing what they
// give.
func FuzzLines(f *testing.F) {
	for _, seed := range []string{
		"lx\book\r\n", "ge\t\t s\t\r", "日本\x1b[D\x1b[3~e\u0301\x01\x0b\r\x1b[A\x17\x15\x04", "\x1b[200~a\rb\x1b[201~\x1b]0;x\x07\n",
	} {
		f.Add(seed, uint8(1))
	}
	f.Fuzz(func(t *testing.T, typed string, size uint8) {
		for name, fresh := range readers {
			lines := linesOf(fresh(), typed, func() int { return 1 + int(size) })
			if whole := linesOf(fresh(), typed, func() int { return len(typed) }); !slices.Equal(lines, whole) {
				t.Fatalf("%s: split gives %q, whole gives %q", name, lines, whole)
			}
			for _, line := range lines {
				cleaned := msg.Clean(line)
				shown := string(new(Printer).Append(nil, msg.Text(msg.Plain, cleaned), Profile{Width: 20 + int(size), BareLF: true}))
				if len(line) > limit.LineBytes || msg.Clean(cleaned) != cleaned || !utf8.ValidString(shown) || strings.ContainsAny(shown, "\x1b\u009b\r") {
					t.Fatalf("%s: the line %q shows as %q", name, line, shown)
				}
			}
		}
	})
}
