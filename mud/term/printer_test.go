package term

import (
	"strings"
	"testing"

	"barnmud/world/msg"
)

type unknownMessage struct{}

func (unknownMessage) Size() int { return 0 }

func plain(text string) msg.Line { return msg.Text(msg.Plain, text) }

func printed(p Profile, messages ...msg.Message) string {
	var printer Printer
	var out []byte
	for _, m := range messages {
		out = printer.Append(out, m, p)
	}
	return string(out)
}

func TestWrapping(t *testing.T) {
	repeat := strings.Repeat
	hung := func(hang int) msg.Line {
		return msg.Line{Spans: plain("  * one two three four five").Spans, Hang: hang}
	}
	tests := []struct {
		name string
		m    msg.Message
		want string
	}{
		{"blank", msg.Line{}, ""},
		{"exact fit", plain("123456789 1234567890 x"), "123456789 1234567890\nx"},
		{"spaces", plain("  a   b" + repeat(" ", 20) + "c"), "  a   b\nc"},
		{"trailing spaces", plain("a" + repeat(" ", 30)), "a"},
		{"long word", plain("a " + repeat("b", 25)), "a\n" + repeat("b", 20) + "\nbbbbb"},
		{"wide", plain("a" + repeat("日", 11)), "a" + repeat("日", 9) + "\n日日"},
		{"clusters", plain(repeat("e\u0301", 21)), repeat("e\u0301", 20) + "\ne\u0301"},
		{"hang", hung(4), "  * one two three\n    four five"},
		{"hang too deep", hung(11), "  * one two three\nfour five"},
		{"word across spans", msg.Line{Spans: []msg.Span{{Text: "you can see a silver"}, {}, {Text: "."}}}, "you can see a\nsilver."},
		{"controls", plain("a\x1b\u009b\u202e\tb\xff"), "a b\ufffd"},
		{"art", msg.Art{Rows: []string{" /\\", "", "/__\\"}}, " /\\\n\n/__\\"},
		{"cropped art", msg.Art{Rows: []string{"<<" + repeat("=", 20) + ">>", "   x", "a", "a日b"}}, repeat("=", 20) + "\n x\n\n b"},
	}
	for _, test := range tests {
		if got := printed(Profile{Width: 20, BareLF: true}, test.m); got != test.want+"\n" {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want+"\n")
		}
	}
	for width, want := range map[int]int{0: 80, -1: 80, 1: 20, 65535: 500} {
		if got := strings.Index(printed(Profile{Width: width}, plain(repeat("a", 600))), "\r\n"); got != want {
			t.Errorf("width %d wraps at %d, want %d", width, got, want)
		}
	}
}

func TestProfiles(t *testing.T) {
	exits := msg.Line{Spans: []msg.Span{{Text: "go "}, {Text: "north", Style: msg.Exit}, {Text: ".", Style: 200}}}
	art := msg.Art{Rows: []string{"/\\"}, Words: "A barn."}
	tests := []struct {
		p    Profile
		m    msg.Message
		want string
	}{
		{Profile{}, exits, "go north.\r\n"},
		{Profile{Colour: Colour16}, exits, "go \x1b[36mnorth\x1b[0m.\r\n"},
		{Profile{Colour: Colour256}, exits, "go \x1b[38;5;30mnorth\x1b[0m.\r\n"},
		{Profile{Colour: TrueColour}, exits, "go \x1b[38;2;0;138;148mnorth\x1b[0m.\r\n"},
		{Profile{ASCII: true}, plain("“Cafe\u0301”—naïve… ß 日👩‍👩‍👧"), "\"Cafe\"--naive... ss ??\r\n"},
		{Profile{ScreenReader: true}, art, "A barn.\r\n"},
		{Profile{ScreenReader: true}, msg.Art{Rows: art.Rows}, ""},
		{Profile{}, msg.ScrollOpen{}, ""},
		{Profile{Height: 3}, msg.ScrollClose{}, "\r\n\r\n\r\n"},
		{Profile{BareLF: true}, msg.ScrollClose{}, strings.Repeat("\n", 50)},
		{Profile{Cursor: true}, msg.ScrollClose{}, ""},
	}
	for _, test := range tests {
		if got := printed(test.p, test.m); got != test.want {
			t.Errorf("%+v, %+v: got %q, want %q", test.p, test.m, got, test.want)
		}
	}
}

func TestPrinterPrompts(t *testing.T) {
	var printer Plain
	p := Profile{BareLF: true}
	expect := func(m msg.Message, want string) {
		t.Helper()
		if got := string(printer.Append(nil, m, p)); got != want {
			t.Errorf("%+v: got %q, want %q", m, got, want)
		}
	}
	expect(usualPrompt, "> ")
	expect(unknownMessage{}, "")
	expect(usualPrompt, "")
	expect(plain("Hello."), "\nHello.\n")
	expect(usualPrompt, "> ")
	printer.TakeLine([]byte("\n"))
	expect(usualPrompt, "\n> ")
	expect(msg.Prompt{Text: "Name? "}, "\nName? ")
	if got := string(printer.Append(printer.Append(nil, msg.Close{}, p), msg.Close{}, p)); got != "\n" {
		t.Errorf("closing twice gave %q", got)
	}
}

func typicalRoom() []msg.Message {
	list := func(label string, style msg.Style, first, second string) msg.Line {
		return msg.Line{Hang: 2, Spans: []msg.Span{
			{Text: label, Style: msg.Faint}, {Text: first, Style: style}, {Text: ", "}, {Text: second, Style: style},
		}}
	}
	return []msg.Message{
		msg.Text(msg.Title, "The Farmyard"),
		plain(strings.Repeat("Wind rattles the gate, and the old barn leans in. ", 5)),
		list("Exits: ", msg.Exit, "north", "east"),
		list("You see: ", msg.Item, "a lantern", "a silver chalice"),
		list("Here: ", msg.Name, "Ada", "Brian"),
		usualPrompt,
	}
}

func TestPrintingDoesNotAllocate(t *testing.T) {
	messages := append(typicalRoom(), plain(strings.Repeat("café 日本 ", 20)))
	out := make([]byte, 0, 4096)
	var printer Printer
	editor := NewEditor(nil)
	for _, p := range []Profile{{Colour: TrueColour, Cursor: true}, {ASCII: true}} {
		allocations := testing.AllocsPerRun(10, func() {
			for _, m := range messages {
				printer.Append(out, m, p)
				editor.Append(out, m, p)
			}
		})
		if allocations > 0 {
			t.Errorf("%+v: %v allocations", p, allocations)
		}
	}
}

func BenchmarkRoom(b *testing.B) {
	room := typicalRoom()
	var printer Printer
	var out []byte
	b.ReportAllocs()
	for b.Loop() {
		out = out[:0]
		for _, m := range room {
			out = printer.Append(out, m, Profile{Width: 80, Colour: Colour256})
		}
	}
}

func TestAnItemsNameStaysOnOneRow(t *testing.T) {
	carried := msg.Line{Spans: []msg.Span{
		{Text: "You carry: "}, {Text: "Iron Cuisse", Style: msg.Item}, {Text: ", "}, {Text: "Flaming Sword", Style: msg.Item},
	}}
	got := string(new(Printer).Append(nil, carried, Profile{Width: 32, BareLF: true}))
	if want := "You carry: Iron Cuisse,\nFlaming Sword\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
