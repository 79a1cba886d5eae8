package source

import (
	"fmt"
	"slices"
	"strings"
)

// checkValue checks what follows the head of a line, and passes over any more lines of it.
func (r *proofreader) checkValue(head, words string) (advice string, runsOn bool) {
	if words == "" || words[0] == '#' {
		return "", false
	}
	top := &r.open[len(r.open)-1]
	top.filled = true
	inQuotes := "; type: " + head + quoted(words)
	bare, _, _ := strings.Cut(words, " #")
	switch c := words[0]; {
	case c == '"' || c == '\'':
		return r.checkQuoted(head, words, top.column)
	case c == '[' || c == '{':
		return r.checkBrackets(head, words, top.column)
	case (c == '|' || c == '>') && strings.Trim(bare[1:], "+-0123456789 ") == "":
		return r.checkBlock(top.column, strings.ContainsAny(bare, "123456789")), false
	case c == '|' || c == '>':
		return fmt.Sprintf("has words after its %c; move them to the next line, with more spaces in front", c), false
	case strings.IndexByte("*&!%@`,]}", c) >= 0 || (c == '-' || c == '?') && endsWord(words, 0):
		if c == '-' && holdsKeys(top.key) {
			return "has a dash after its colon; move the dash, and the rest, to the next line", false
		}
		return fmt.Sprintf("has text that starts with %c, so write the value out in quotes%s", c, inQuotes), false
	case strings.Contains(bare+" ", ": ") && holdsKeys(top.key) && !exitsForm.has(top.key):
		return fmt.Sprintf("has two keys; type: %s{%s}", head, excerpt(bare)), false
	case strings.Contains(bare+" ", ": "):
		return "has a colon in its text, so the text needs quotes" + inQuotes, false
	}
	top.text = true
	return "", false
}

// continues reports whether the next line may be more of a value that began in a column.
func (r *proofreader) continues(column int) bool {
	return r.row+1 < len(r.lines) && (r.lines[r.row+1] == "" || indentOf(r.lines[r.row+1]) > column)
}

func (r *proofreader) checkBlock(column int, ownIndent bool) string {
	first := mark{column: -1}
	for r.continues(column) {
		r.row++
		switch line := r.lines[r.row]; {
		case line == "" || ownIndent:
		case first.column < 0:
			first = mark{row: r.row, column: indentOf(line)}
		case indentOf(line) < first.column:
			if key, _, isKey := cutKey(line[afterDashes(line):]); isKey && isKnownKey(key) {
				// It is no part of the text.
				r.row--
				return ""
			}
			return r.misaligned(indentOf(line), first)
		}
	}
	return ""
}

// closingQuote returns the index of the quote that ends a text, or -1.
func closingQuote(text string, quote byte) int {
	for i := 0; i < len(text); i++ {
		switch {
		case quote == '"' && text[i] == '\\', quote == '\'' && strings.HasPrefix(text[i:], "''"):
			i++
		case text[i] == quote:
			return i
		}
	}
	return -1
}

func endsLine(rest string) bool {
	return rest == "" || rest[0] == ' ' && strings.HasPrefix(strings.TrimLeft(rest, " "), "#")
}

func (r *proofreader) checkQuoted(head, words string, column int) (advice string, runsOn bool) {
	quote, rest, first := words[0], words[1:], r.row
	end := closingQuote(rest, quote)
	for end < 0 && r.continues(column) {
		r.row++
		rest = r.lines[r.row]
		end = closingQuote(rest, quote)
	}
	switch {
	case end < 0 && quote == '\'':
		return fmt.Sprintf("opens a quote with ' and never closes it; end the text with ', or type: %s%s", head, quoted(words)), true
	case end < 0:
		return fmt.Sprintf(`opens a quote and never closes it; type: %s%s"`, head, excerpt(words)), true
	case endsLine(rest[end+1:]):
		return "", false
	case r.row > first:
		return "starts its text with a quote that ends too soon; type > where the text begins, and move the text onto the lines below", true
	}
	if len(words) > 2 && quote == '\'' && words[len(words)-1] == quote {
		words = words[1 : len(words)-1]
	}
	// An odd number of quotes leaves one open.
	return "starts its text with a quote, so all of the text needs quotes around it; type: " + head + quoted(words), strings.Count(words, string(quote))%2 == 1
}

func (r *proofreader) checkBrackets(head, words string, column int) (advice string, runsOn bool) {
	b := &brackets{}
	for line := words; ; line = r.lines[r.row] {
		rest, advice := b.follow(line)
		if advice != "" {
			return advice, true
		}
		if len(b.closers) == 0 {
			return r.adviceAfterBrackets(head, words, rest), false
		}
		if !r.continues(column) && (r.row+1 == len(r.lines) || strings.IndexAny(strings.TrimSpace(r.lines[r.row+1]), "]}{") != 0) {
			break
		}
		r.row++
	}
	if b.quote != 0 {
		return fmt.Sprintf("opens a quote and never closes it; end that text with %c", b.quote), true
	}
	slices.Reverse(b.closers)
	return fmt.Sprintf("opens a bracket and never closes it; type %s at its end", excerpt(string(b.closers))), true
}

// brackets is what is open in a value that starts with [ or {.
type brackets struct {
	closers []byte
	quote   byte
	// starting is true where a value may begin, as only there is a quote a mark.
	starting bool
}

// follow reads a line, and returns what is left of it after the last bracket.
func (b *brackets) follow(line string) (rest, advice string) {
	for i := 0; i < len(line); i++ {
		switch c := line[i]; {
		case b.quote != 0:
			end := closingQuote(line[i:], b.quote)
			if end < 0 {
				return "", ""
			}
			i, b.quote = i+end, 0
		case strings.HasPrefix(line[i:], " #"):
			if strings.ContainsAny(line[i:], "]}") && !strings.ContainsAny(line[i:], "[{") {
				advice = `has a # between brackets, where it starts a comment; put "quotes" around the text that has it`
			}
			return "", advice
		case c == ' ':
		case b.starting && (c == '"' || c == '\''):
			b.quote, b.starting = c, false
		case c == '[' || c == '{':
			// In ASCII, each closer is two after its opener.
			b.closers, b.starting = append(b.closers, c+2), true
		case c == ']' || c == '}':
			last := len(b.closers) - 1
			if c != b.closers[last] {
				return "", fmt.Sprintf("has a %c where it needs a %c", c, b.closers[last])
			}
			if b.closers, b.starting = b.closers[:last], false; last == 0 {
				return line[i+1:], ""
			}
		default:
			b.starting = c == ',' || c == ':'
		}
	}
	return "", ""
}

func (r *proofreader) adviceAfterBrackets(head, words, rest string) string {
	switch {
	case endsLine(rest):
		return ""
	case holdsKeys(r.open[len(r.open)-1].key) || strings.Trim(rest, " ,.]}") == "":
		return fmt.Sprintf("has %s after its last bracket; delete that, or move it inside", backticked(rest))
	}
	return "has text that starts with a bracket, so the text needs quotes; type: " + head + quoted(words)
}
