package world

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/parse"
	"barnmud/world/record"
	"barnmud/world/spell"
)

var blank msg.Message = msg.Line{}

func plain(text string) msg.Span { return msg.Span{Text: text} }

func span(style msg.Style, text string) msg.Span { return msg.Span{Text: text, Style: style} }

func line(spans ...msg.Span) msg.Line { return msg.Line{Spans: spans} }

func text(s string) msg.Line { return msg.Text(msg.Plain, s) }

func aside(s string) msg.Line { return msg.Text(msg.Faint, s) }

// ownText is wording written in this package. Only a constant converts to it
// unasked, which keeps players' text out of teach.
type ownText string

// teach returns a line in which the words between backticks are commands. One
// with no CAPITAL placeholder can be clicked.
func teach(style msg.Style, wording ownText) msg.Line {
	if wording == "" {
		return msg.Line{}
	}
	l := msg.Line{Spans: make([]msg.Span, 0, 2*strings.Count(string(wording), "`")+1)}
	isCommand := true
	for part := range strings.SplitSeq(string(wording), "`") {
		switch isCommand = !isCommand; {
		case part == "":
		case !isCommand:
			l.Spans = append(l.Spans, span(style, part))
		case part == strings.ToLower(part):
			l.Spans = append(l.Spans, span(style, "'"), command(part), span(style, "'"))
		default:
			l.Spans = append(l.Spans, span(style, "'"), span(msg.Command, part), span(style, "'"))
		}
	}
	return l
}

// worded is teach for the first of some wordings that is not empty: a world's own,
// and then the game's. None may hold players' text.
func worded(style msg.Style, wordings ...string) msg.Line {
	return teach(style, ownText(cmp.Or(wordings...)))
}

// named puts a name for each {name} in a line from teach. The name is never read as markup.
func named(l msg.Line, name string) msg.Line { return filled(l, "{name}", name) }

// about also puts a thing's name, as it stands in a sentence, for {it} and {It}.
func about(l msg.Line, o object) msg.Line {
	return filled(l, "{name}", either(o.is(person|lostSoul), o.name, strings.ToLower(o.name)), "{it}", o.called(), "{It}", capitalised(o.called()))
}

func filled(l msg.Line, pairs ...string) msg.Line {
	fill := strings.NewReplacer(pairs...)
	for i := range l.Spans {
		l.Spans[i].Text, l.Spans[i].Command = fill.Replace(l.Spans[i].Text), fill.Replace(l.Spans[i].Command)
	}
	return l
}

// joined runs two lines together.
func joined(first, second msg.Line) msg.Line {
	return line(slices.Concat(first.Spans, second.Spans)...)
}

func paragraphs(style msg.Style, prose atlas.Text) []msg.Message {
	var lines []msg.Message
	for row := range strings.Lines(prose) {
		lines = append(lines, msg.Text(style, strings.TrimSuffix(row, "\n")))
	}
	return lines
}

// the returns what goes before a name in a sentence: nothing, if it has its own.
func the(name string) string {
	first, rest := parse.FirstWord(strings.ToLower(name))
	if rest != "" && (spell.IsArticle(first) || isOneOf(first, "some", "your", "my", "his", "her", "their")) {
		return ""
	}
	return "the "
}

// titled is a name at the start of a sentence.
func titled(name string) string { return capitalised(the(name) + name) }

func capitalised(whole string) string {
	if whole == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(whole)
	return string(unicode.ToUpper(first)) + whole[size:]
}

func command(typed string) msg.Span { return msg.Span{Text: typed, Style: msg.Command, Command: typed} }

func art(picture *atlas.Picture, style msg.Style) msg.Art {
	return msg.Art{Rows: picture.Rows, Words: picture.Words, Style: style}
}

func either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

// counted returns "1 life" or "2 lives".
func counted(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
}

// times returns a name with its count, if that is more than one.
func times(name string, count int) string { return record.Pile{Name: name, Count: count}.String() }

// series returns "a, b and c".
func series(words []string, conjunction string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}

// excerpt shortens what a player typed, for quoting back to them.
func excerpt(typed string) string {
	if letters := []rune(typed); len(letters) > limit.Excerpt {
		return string(letters[:limit.Excerpt]) + "..."
	}
	return typed
}
