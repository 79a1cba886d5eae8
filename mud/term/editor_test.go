package term

import (
	"fmt"
	"strings"
	"testing"

	"barnmud/world/limit"
	"barnmud/world/msg"
)

const (
	up    = "\x1b[A"
	down  = "\x1b[B"
	right = "\x1b[C"
	left  = "\x1b[D"
)

var usualPrompt = msg.Prompt{Text: "> "}

func completeFrom(commands ...string) func(string) []string {
	return func(before string) (matches []string) {
		for _, command := range commands {
			if strings.HasPrefix(strings.ToLower(command), strings.ToLower(before)) {
				matches = append(matches, command)
			}
		}
		return matches
	}
}

func TestEditingKeystrokes(t *testing.T) {
	overlong := strings.Repeat("a", limit.LineBytes+1)
	tests := []struct{ name, typed, want string }{
		{"arrows", "ac" + left + "b" + right + right + "d", "abcd"},
		{"SS3 arrows", "ac\x1bODb\x1bOCd", "abcd"},
		{"Ctrl-B and F", "a日\x02b\x06c", "ab日c"},
		{"Home and End", "d\x1b[Hc\x1b[Fe\x1b[1~b\x1b[4~f\x01a\x05g", "abcdefg"},
		{"Delete", "e\u0301ab\x01\x1b[3~\x04\x05\x04", "b"},
		{"Ctrl-U", "abc" + left + "\x15", "c"},
		{"Ctrl-K", "abc" + left + "\x0b", "ab"},
		{"Ctrl-W", "get the  lamp \x17\x17x", "get x"},
		{"Ctrl-C", overlong + "\x03look", "look"},
		{"Ctrl-D", "\x04x", closedMark + "|x"},
		{"history", "a\rb\rb\r\r" + up + up + up, "a|b|b||a"},
		{"history keeps the line", "a\rb" + up + down + down, "a|b"},
		{"history drops an overlong line", "a\r" + overlong + up + down, "a|"},
		{"one completion", "L\t", "look"},
		{"completion mid-line", "l up" + left + left + left + "\t", "look up"},
		{"common prefix", "ge\t", "get silver c"},
		{"no completion", "x\t", "x"},
		{"pasted tab", pasteStart + "l\tx" + pasteEnd, "l x"},
		{"unknown sequences", "a\x1b[2J\x1b[?1;2c\x1b]0;é\x07\x1b]0;x\x1b\\\x1bOP\x1b[[Ab", "ab"},
		{"controls", "a\u009b\u202e\x00b", "ab"},
		{"Latin-1", "Gr\xfc\xdfe caf\xe9", "Gr\xff\xffe caf\xff"},
		{"a letter cut short", "\xe6\x97日\xe6\x97" + left + "a", "\xff\xff日\xffa\xff"},
		{"Latin-1 erased", "Gr\xfc\xdf\b\buesse", "Gruesse"},
		{"Latin-1 from history", "\xe9\r" + up, "\xff|\xff"},
		{"stray Esc", "\x1blook\x1b", "look"},
		{"unended CSI", "a\x1b[" + strings.Repeat("1", 5000), "a"},
		{"unended OSC", "a\x1b]0;title", "a"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			checkLines(t, newEditor, test.typed+"\r", strings.Split(test.want, "|")...)
		})
	}
}

func TestTypingEchoesOnlyNewLetters(t *testing.T) {
	editor, p := NewEditor(nil), Profile{Cursor: true}
	editor.Append(nil, usualPrompt, p)
	for _, typed := range []string{"s", "ay ", "日", "é"} {
		_, echo := editor.TakeLine(nil, []byte(typed), p)
		echo = editor.Append(editor.Append(echo, unknownMessage{}, p), usualPrompt, p)
		if string(echo) != typed {
			t.Errorf("%q echoed as %q", typed, echo)
		}
	}
}

func TestEndlessLineHasBoundedEcho(t *testing.T) {
	editor, p := NewEditor(nil), Profile{Cursor: true}
	echo := editor.Append(nil, usualPrompt, p)
	got := linesOf(func(typed []byte) (line Line) {
		line, echo = editor.TakeLine(echo, typed, p)
		return line
	}, strings.Repeat("a", 1<<20)+"\rlook\r", func() int { return 100 })
	if strings.Join(got, "|") != tooLongMark+"|look" || len(echo) > 4*limit.LineBytes {
		t.Errorf("got %q and %d bytes of echo", got, len(echo))
	}
}

func TestHistoryIsBounded(t *testing.T) {
	for _, size := range []int{4, limit.LineBytes} {
		var h history
		for i := range 500 {
			h.add(fmt.Sprintf("%*d", size, i))
		}
		if want := min(limit.HistoryLines, limit.HistoryBytes/size); h.count != want {
			t.Errorf("kept %d lines of %d bytes, want %d", h.count, size, want)
		}
	}
}
