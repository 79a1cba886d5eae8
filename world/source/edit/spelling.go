package edit

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// New text is wrapped at wrapColumn, once it would run past lastColumn on its key's line.
const (
	wrapColumn = 80
	lastColumn = 100
)

func newLine(column int) string { return "\n" + strings.Repeat(" ", column) }

// spellEntry writes an entry outside any brackets, from its key or its dash on.
func spellEntry(e *entry, in shape, column int) string {
	if in == list {
		return "-" + spellValue(e.value, in, column, column+1)
	}
	key := spellText(e.key, true) + ":"
	return key + spellValue(e.value, in, column, column+len(key))
}

// spellValue writes what follows the dash or the colon of an entry in a column. The line
// has reached the column after.
func spellValue(n *node, in shape, column, after int) string {
	inner := column + 2
	switch {
	case n.shape == null:
		return ""
	case n.shape == scalar:
		return " " + spellScalar(n, inner, after)
	case len(n.entries) == 0 || n.flow && !hasVerse(n):
		return " " + spellFlow(n)
	case in == list:
		return " " + spellBlock(n, inner)
	}
	return newLine(inner) + spellBlock(n, inner)
}

func spellBlock(n *node, column int) string {
	lines := make([]string, len(n.entries))
	for i, e := range n.entries {
		lines[i] = spellEntry(e, n.shape, column)
	}
	return strings.Join(lines, newLine(column))
}

func spellFlow(n *node) string {
	switch n.shape {
	case null:
		return "null"
	case scalar:
		return spellText(n.text, true)
	default:
	}
	entries := make([]string, len(n.entries))
	for i, e := range n.entries {
		entries[i] = spellFlowEntry(e, n.shape)
	}
	if n.shape == list {
		return "[" + strings.Join(entries, ", ") + "]"
	}
	return "{" + strings.Join(entries, ", ") + "}"
}

func spellFlowEntry(e *entry, in shape) string {
	if in == list {
		return spellFlow(e.value)
	}
	return spellText(e.key, true) + ": " + spellFlow(e.value)
}

func hasVerse(n *node) bool {
	return isVerse(n.text) || slices.ContainsFunc(n.entries, func(e *entry) bool { return hasVerse(e.value) })
}

// spellScalar writes a text outside any brackets, on lines of its own if it needs them.
func spellScalar(n *node, column, after int) string {
	var lines []string
	head := ">"
	switch {
	case isVerse(n.text):
		if head, lines = "|", strings.Split(n.text, "\n"); n.text[0] == ' ' {
			head = "|2"
		}
	case n.isName:
		return spellText(n.text, true)
	case !strings.Contains(n.text, "\n") && (after+utf8.RuneCountInString(n.text) < lastColumn || !strings.Contains(n.text, " ")):
		return spellText(n.text, false)
	default:
		lines = wrap(n.text, wrapColumn-column)
	}
	for i, line := range lines {
		if line != "" {
			lines[i] = strings.Repeat(" ", column) + line
		}
	}
	return head + "\n" + strings.Join(lines, "\n")
}

// wrap is given a text that is no verse, and so has one space between words.
func wrap(text string, width int) (lines []string) {
	for paragraph := range strings.SplitSeq(text, "\n") {
		start, at, used := 0, 0, 0
		for word := range strings.FieldsSeq(paragraph) {
			letters := utf8.RuneCountInString(word)
			if used > 0 && used+letters > width {
				lines, start, used = append(lines, paragraph[start:at-1]), at, 0
			}
			at, used = at+len(word)+1, used+letters+1
		}
		lines = append(lines, paragraph[start:])
	}
	return lines
}

var escapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`)

// spellText writes a text on one line, in quotes unless it is plain to every reader.
// Brackets and commas matter between brackets, and in what may be a list of names.
func spellText(text string, listed bool) string {
	marks := ":#\n"
	if listed {
		marks += `,[]{}"`
	}
	first, _ := utf8.DecodeRuneInString(strings.TrimPrefix(text, "-"))
	starts := unicode.IsDigit(first) || unicode.IsLetter(first) && text[0] != '-'
	switch {
	case starts && !strings.ContainsAny(text, marks) && !strings.Contains(text, "<<") && !strings.EqualFold(text, "null"):
		return text
	case strings.ContainsAny(text, `"\`) && !strings.ContainsAny(text, "'\n"):
		return "'" + text + "'"
	}
	return `"` + escapes.Replace(text) + `"`
}
