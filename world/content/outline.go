package content

import (
	"errors"
	"fmt"
	"strings"

	"barnmud/world/limit"
)

var (
	errTooDeep = fmt.Errorf("nests deeper than the limit of %d levels", limit.Nesting)
	errAlias   = errors.New("uses a YAML anchor, alias or tag; write the value out, and quote text that has *, & or ! at its start")
)

// fitToParse reports whether YAML is fit for the parser, whose time and memory grow
// with the square of the nesting. It takes one pass, and stops at the first
// fault.
func (l *loader) fitToParse(file, text string) bool {
	// A tab that read left is in an indent, and has been reported. Parsing
	// would only add a second, vaguer problem.
	if strings.Contains(text, "\t") {
		return false
	}
	var o outline
	number := 0
	for line := range strings.SplitSeq(text, "\n") {
		number++
		if err := o.follow(line); err != nil {
			l.report(position{file, number}, err.Error())
			return false
		}
	}
	return true
}

// outline follows just enough of YAML to tell its structure from its prose.
type outline struct {
	// columns are where the open indented lists and mappings begin.
	columns []int
	// brackets counts the open [ and {.
	brackets int
	// quote is the open quotation mark, or 0.
	quote byte
	// inProse is true while more deeply indented lines continue a text.
	inProse bool
}

func (o *outline) follow(line string) error {
	indent := len(line) - len(strings.TrimLeft(line, " "))
	if indent == len(line) || o.inProse && indent > o.columns[len(o.columns)-1] {
		return nil
	}
	o.inProse = false
	// start is where the latest key or value began.
	start := indent
	for i := indent; i < len(line); {
		switch c := line[i]; {
		case o.quote != 0:
			i = o.skipQuoted(line, i)
		case c == ' ':
			i++
		case c == '#':
			return nil
		case c == '*', c == '&', c == '!':
			return errAlias
		case c == ':' && (o.brackets > 0 || endsWord(line, i)):
			o.open(start)
			i++
			start = i
		default:
			start, i = i, o.step(line, i)
		}
		if len(o.columns)+o.brackets > limit.Nesting {
			return errTooDeep
		}
	}
	return nil
}

// step passes over the mark or the unquoted text at i, and returns its end.
func (o *outline) step(line string, i int) int {
	switch c := line[i]; {
	case c == '"', c == '\'':
		o.quote = c
	case c == '[', c == '{':
		o.brackets++
	case c == ']', c == '}':
		o.brackets = max(o.brackets-1, 0)
	case c == ',':
	case (c == '-' || c == '?') && endsWord(line, i):
		if c == '-' && o.brackets > 0 {
			// No such list is valid, but the parser would nest it all the same.
			o.brackets++
		}
		o.open(i)
	case i == 0 && strings.HasPrefix(line, "--- "):
		return len("--- ")
	default:
		return o.skipUnquoted(line, i)
	}
	return i + 1
}

// open notes a list entry or a key that begins in a column.
func (o *outline) open(column int) {
	if o.brackets > 0 {
		return
	}
	for len(o.columns) > 0 && o.columns[len(o.columns)-1] >= column {
		o.columns = o.columns[:len(o.columns)-1]
	}
	o.columns = append(o.columns, column)
}

func (o *outline) skipQuoted(line string, i int) int {
	switch {
	case o.quote == '"' && line[i] == '\\':
		return i + 2
	case line[i] == o.quote:
		o.quote = 0
	}
	return i + 1
}

func (o *outline) skipUnquoted(line string, start int) int {
	for i := start + 1; i < len(line); i++ {
		switch c := line[i]; {
		case c == ':' && endsWord(line, i), o.brackets > 0 && strings.IndexByte(",[]{}", c) >= 0:
			return i
		case c == '#' && line[i-1] == ' ':
			i = len(line)
		}
	}
	o.inProse = o.brackets == 0 && len(o.columns) > 0
	return len(line)
}

func endsWord(line string, i int) bool { return i+1 == len(line) || line[i+1] == ' ' }
