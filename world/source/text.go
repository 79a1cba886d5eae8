package source

import (
	"regexp"
	"slices"
	"strings"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/token"

	"barnmud/world/atlas"
)

// scalar returns what a value that is no list or mapping says.
func scalar(v value) (string, bool) {
	switch node := v.node.(type) {
	case *ast.StringNode:
		return node.Value, true
	case *ast.LiteralNode:
		return node.Value.Value, true
	case *ast.IntegerNode, *ast.FloatNode, *ast.BoolNode, *ast.InfinityNode, *ast.NanNode:
		return node.GetToken().Value, true
	case *ast.NullNode:
		return "", true
	}
	return "", false
}

// line reads words that must be there, with their white space folded.
func (l *loader) line(v value) string {
	text, ok := scalar(v)
	if !ok {
		l.reportShape(v, wantText)
		return ""
	}
	// An escape in quotes can spell a control character that read never saw.
	if text = l.printable(v.at, foldSpace(text)); text == "" {
		l.lostName = true
		l.report(v.at, v.label+` is empty; write it after the colon, in "quotes" if it starts with #`)
	}
	return text
}

// placeholder also matches one that has lost a bracket.
var placeholder = regexp.MustCompile(`\{[^{}]*\}|\{\pL*|\pL*\}`)

// template reads a line, and finds its placeholders, which it puts in lower case and without spaces.
func (l *loader) template(v value) (text string, placeholders []string) {
	text = placeholder.ReplaceAllStringFunc(l.line(v), func(mark string) string { return strings.ToLower(strings.ReplaceAll(mark, " ", "")) })
	return text, placeholder.FindAllString(text, -1)
}

// name reads a text by which something is known.
func (l *loader) name(v value) string {
	if name := l.line(v); l.fitName(v.at, v.label, name) {
		l.checkWorkName(v.at, name)
		return name
	}
	l.lostName = true
	return ""
}

// text reads prose, which may be empty. A | block keeps its lines, and any other text
// is folded. A blank line parts paragraphs, except in the released format.
func (l *loader) text(v value) atlas.Text {
	text, ok := scalar(v)
	if !ok {
		l.reportShape(v, wantText)
		return ""
	}
	block, isBlock := v.node.(*ast.LiteralNode)
	if isBlock && !l.released {
		l.warnOfSwallowed(v, block.Value.Token.Origin)
	}
	var lines []string
	switch {
	case l.released || !strings.Contains(text, "\n"):
		return l.printable(v.at, foldSpace(text))
	case isBlock && block.Start.Type == token.LiteralType:
		lines = trimmedLines(text)
	case isBlock:
		lines = paragraphs(block.Value.Token.Origin, "\n\n")
	case v.node.GetToken().Type == token.DoubleQuoteType && strings.Contains(v.node.GetToken().Origin, `\n`):
		lines = paragraphs(text, "\n\n")
	default:
		lines = paragraphs(text, "\n")
	}
	for i, line := range lines {
		lines[i] = l.printable(v.at, line)
	}
	return strings.Join(oneBlankAtMost(lines), "\n")
}

// paragraphs returns a folded line for each paragraph, with blank lines between.
func paragraphs(text, gap string) (lines []string) {
	for paragraph := range strings.SplitSeq(text, gap) {
		if paragraph = foldSpace(paragraph); paragraph != "" {
			lines = append(lines, "", paragraph)
		}
	}
	return lines[min(1, len(lines)):]
}

func oneBlankAtMost(lines []string) []string {
	return slices.CompactFunc(lines, func(a, b string) bool { return a == "" && b == "" })
}

// talk reads a text, or a list of them.
func (l *loader) talk(v value) (texts []atlas.Text) {
	for _, entry := range l.entries(v, "a paragraph of talk") {
		if text := l.text(entry); text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}

// foldSpace turns each run of white space into one space, and trims the ends.
func foldSpace(text string) string {
	var folded strings.Builder
	folded.Grow(len(text))
	for word := range strings.FieldsSeq(text) {
		if folded.Len() > 0 {
			folded.WriteByte(' ')
		}
		folded.WriteString(word)
	}
	return folded.String()
}

// trimmedLines splits text into lines, without trailing spaces or the blank
// lines at either end.
func trimmedLines(text string) []string {
	var lines []string
	for line := range strings.Lines(strings.TrimRight(text, " \n")) {
		if line = strings.TrimRight(line, " \n"); line != "" || len(lines) > 0 {
			lines = append(lines, line)
		}
	}
	return lines
}
