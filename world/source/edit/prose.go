package edit

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/goccy/go-yaml/token"

	"barnmud/world/limit"
	"barnmud/world/msg"
)

// inlineText is what the loader makes of a text that is plain or in quotes.
func inlineText(t *token.Token) string {
	if t.Type == token.DoubleQuoteType && strings.Contains(t.Origin, `\n`) {
		return paragraphs(t.Value, "\n\n")
	}
	return paragraphs(t.Value, "\n")
}

// blockText is what it makes of the text below a | or a >.
func blockText(head, t *token.Token) string {
	switch {
	case !strings.Contains(t.Value, "\n"):
		return fold(t.Value)
	case head.Type == token.LiteralType:
		return trimLines(t.Value)
	}
	return paragraphs(t.Origin, "\n\n")
}

func fold(text string) string { return strings.Join(strings.Fields(text), " ") }

// paragraphs folds each paragraph to a line, and puts a blank line between them.
func paragraphs(text, gap string) string {
	var lines []string
	for paragraph := range strings.SplitSeq(text, gap) {
		if paragraph = fold(paragraph); paragraph != "" {
			lines = append(lines, paragraph)
		}
	}
	return strings.Join(lines, "\n\n")
}

// trimLines drops the spaces at the ends of lines, and all blank lines but one between two others.
func trimLines(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRightFunc(line, unicode.IsSpace)
	}
	lines = slices.CompactFunc(lines, func(a, b string) bool { return a == "" && b == "" })
	return strings.Trim(strings.Join(lines, "\n"), "\n")
}

// isVerse reports whether only a | block can keep a text as it is.
func isVerse(text string) bool { return text != paragraphs(text, "\n\n") }

// tidyProse returns typed text as a file can hold it.
func tidyProse(typed string) (string, error) {
	text := trimLines(strings.ReplaceAll(lineEnds.Replace(typed), "\t", " "))
	if !strings.Contains(text, "\n") {
		text = strings.TrimSpace(text)
	}
	if !utf8.ValidString(text) || strings.ContainsFunc(text, isControl) {
		return "", Refusal("That text has a control character in it. Type it again without one.")
	}
	return text, nil
}

// tidyName does so for a title, a name or a phrase, which is one line.
func tidyName(typed string) (string, error) {
	name, err := tidyProse(fold(typed))
	if utf8.RuneCountInString(name) > limit.WorldNameLetters {
		return "", Refusal(fmt.Sprintf("A name may have at most %d letters.", limit.WorldNameLetters))
	}
	return name, err
}

func isControl(r rune) bool { return r != '\n' && msg.IsControl(r) }
