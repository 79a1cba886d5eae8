package edit

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/goccy/go-yaml/scanner"
	"github.com/goccy/go-yaml/token"

	"barnmud/world/limit"
	"barnmud/world/textfile"
)

// span is a range of a file's bytes, and the lines that it is on.
type span struct {
	start, end int
	Lines
}

// word is a token, and just where it stands.
type word struct {
	span
	kind token.Type
	// text is what a scalar says to the loader.
	text   string
	column int
	// leads is true of the first word of a line.
	leads bool
}

// scalarWord is the kind of every word that is a text, however it is written.
const scalarWord = token.StringType

// scan returns the words of a file and its comments. The scanner is the loader's, so
// both take a text to mean the same. Its positions have no ends, and drift after a text
// of many lines, so each token is found again in the file.
func scan(text string) (words []word, comments []span, err error) {
	if _, slow := textfile.SlowYAML(text); slow {
		return nil, nil, Refusal(fmt.Sprintf("A mark may be repeated at most %d times in a row.", limit.RepeatedMarks))
	}
	var s scanner.Scanner
	s.Init(lean(text))
	// A failure is also the last token.
	tokens, _ := s.Scan()
	if len(tokens) > 2*limit.WorkTokens {
		// Comments are among these, and the loader does not count them.
		return nil, nil, Refusal("An adventure may have at most " + limit.Spell(limit.WorkTokens) + " keys, values and marks.")
	}
	c := cursor{text: text, line: 1}
	words = make([]word, 0, len(tokens))
	// block is the | or > whose text comes next.
	var block *token.Token
	for _, t := range tokens {
		if block != nil && t.Type == token.StringType {
			if !c.pass(t.Origin) {
				return nil, nil, SyntaxError{c.line}
			}
			last := &words[len(words)-1]
			if last.text = blockText(block, t); last.text != "" {
				last.end, last.LastLine = c.at, c.line
			}
			block = nil
			continue
		}
		w, ok := c.find(t)
		switch {
		case !ok:
			return nil, nil, SyntaxError{w.Line}
		case t.Type == token.CommentType:
			comments = append(comments, w.span)
			continue
		case t.Type == token.LiteralType, t.Type == token.FoldedType:
			block = t
		default:
			block = nil
		}
		words = append(words, w)
	}
	if c.skipSpace(); c.at < len(text) {
		return nil, nil, SyntaxError{c.line}
	}
	return words, comments, nil
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// lean returns a text as the loader gives it to the scanner. Only white space differs.
func lean(text string) string {
	var out strings.Builder
	out.Grow(len(text) + 1)
	afterBlank := true
	for line := range strings.SplitSeq(lineEnds.Replace(text), "\n") {
		line = strings.TrimRightFunc(line, unicode.IsSpace)
		if line != "" || !afterBlank {
			out.WriteString(strings.ReplaceAll(line, "\t", " "))
			out.WriteByte('\n')
		}
		afterBlank = line == ""
	}
	return strings.TrimRight(out.String(), "\n") + "\n"
}

// cursor moves through a file, a token at a time.
type cursor struct {
	text                string
	at, line, lineStart int
}

func (c *cursor) advance(to int) {
	for ; c.at < to; c.at++ {
		if b := c.text[c.at]; b == '\n' || b == '\r' && !strings.HasPrefix(c.text[c.at+1:], "\n") {
			c.line, c.lineStart = c.line+1, c.at+1
		}
	}
}

func (c *cursor) skipSpace() {
	c.advance(len(c.text) - len(strings.TrimLeftFunc(c.text[c.at:], unicode.IsSpace)))
}

// pass moves over a text that the file has next, but for its white space.
func (c *cursor) pass(text string) bool {
	for field := range strings.FieldsSeq(text) {
		if c.skipSpace(); !strings.HasPrefix(c.text[c.at:], field) {
			return false
		}
		c.at += len(field)
	}
	return true
}

func (c *cursor) passQuoted() bool {
	if c.at == len(c.text) {
		return false
	}
	quote := c.text[c.at]
	for i := c.at + 1; i < len(c.text); i++ {
		switch b := c.text[i]; {
		case quote == '"' && b == '\\', quote == '\'' && strings.HasPrefix(c.text[i:], "''"):
			i++
		case b == quote:
			c.advance(i + 1)
			return true
		}
	}
	return false
}

// find moves over a token. It fails at one that no adventure may have.
func (c *cursor) find(t *token.Token) (w word, ok bool) {
	lineBefore, first := c.line, c.at == 0
	c.skipSpace()
	w = word{kind: t.Type, column: c.at - c.lineStart, leads: first || c.line > lineBefore}
	w.start, w.Line = c.at, c.line
	switch t.Type {
	case token.InvalidType, token.AnchorType, token.AliasType, token.TagType, token.MappingKeyType, token.DirectiveType:
	case token.CommentType:
		ok = strings.HasPrefix(c.text[c.at:], "#")
		c.at = lineEnd(c.text, c.at)
	case token.SingleQuoteType, token.DoubleQuoteType:
		w.kind, w.text, ok = scalarWord, inlineText(t), c.passQuoted()
	case token.LiteralType, token.FoldedType:
		w.kind, ok = scalarWord, c.pass(t.Value)
	case token.SequenceEntryType, token.MappingValueType, token.CollectEntryType, token.SequenceStartType, token.SequenceEndType,
		token.MappingStartType, token.MappingEndType, token.DocumentHeaderType, token.DocumentEndType, token.NullType:
		ok = c.pass(t.Value)
	default:
		w.kind, w.text, ok = scalarWord, inlineText(t), c.pass(t.Value)
	}
	w.end, w.LastLine = c.at, c.line
	tabbed := w.leads && t.Type != token.CommentType && strings.Contains(c.text[w.start-w.column:w.start], "\t")
	return w, ok && !tabbed && utf8.ValidString(w.text)
}

func lineEnd(text string, from int) int {
	if i := strings.IndexAny(text[from:], "\r\n"); i >= 0 {
		return from + i
	}
	return len(text)
}
