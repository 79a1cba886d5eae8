package source

import (
	"slices"
	"strings"

	"barnmud/world/limit"
)

// outline follows just enough of a file's YAML to find where its rooms begin, so
// that the parser, which needs hundreds of times the memory of its input, can take
// them one at a time. The limits do not rely on it: where it finds no rooms, the
// file is one large piece.
type outline struct {
	// text is the file without its comment lines, and with no two blank lines
	// together, for which the parser would copy a text again.
	text []byte
	// lines has the number in the file of each line of text.
	lines []int32
	rooms []roomStart

	list listState
	// listBrackets is how many brackets are open around the list of rooms, and
	// listColumn is where its dashes stand.
	listBrackets, listColumn int
	inBrackets               bool

	// columns are where the open indented lists and mappings begin.
	columns []int
	// brackets counts the open [ and {.
	brackets int
	// quote is the open quotation mark, or 0.
	quote byte
	// inProse is true while the next line may continue an unquoted text.
	inProse bool
}

type listState uint8

const (
	beforeList listState = iota
	afterKey
	inList
	afterList
)

// roomStart is a place in an outline's text and lines.
type roomStart struct{ offset, row int }

// outlineOf gives up once it has found more rooms than the most.
func outlineOf(text string, mostRooms int) *outline {
	o := &outline{text: make([]byte, 0, len(text)+1)}
	number, afterBlank := int32(0), true
	for line := range strings.SplitSeq(text, "\n") {
		number++
		words := strings.TrimLeft(line, " ")
		indent := len(line) - len(words)
		prose := o.inProse && o.brackets == 0 && indent > o.columns[len(o.columns)-1]
		switch {
		case words == "" && afterBlank:
			continue
		case words == "" || prose:
		case words[0] == '#' && o.quote == 0:
			o.inProse = false
			continue
		default:
			o.follow(line, indent, mostRooms)
		}
		afterBlank = words == ""
		o.text, o.lines = append(append(o.text, line...), '\n'), append(o.lines, number)
	}
	return o
}

// frame returns the file with no room but its last.
func (o *outline) frame(file string) piece {
	if len(o.rooms) == 0 {
		return piece{file: file, text: endOnce(string(o.text)), lines: o.lines}
	}
	first, last := o.rooms[0], o.rooms[len(o.rooms)-1]
	text := endOnce(string(o.text[:first.offset]) + string(o.text[last.offset:]))
	return piece{file: file, text: text, lines: slices.Concat(o.lines[:first.row], o.lines[last.row:]), roomRow: first.row}
}

// room returns any room but the last, as a list of one.
func (o *outline) room(file string, i int) piece {
	start, end := o.rooms[i], o.rooms[i+1]
	text := endOnce(string(o.text[start.offset:end.offset]))
	if o.inBrackets {
		text = "[" + text + "]"
	}
	return piece{file: file, text: text, lines: o.lines[start.row : end.row+1]}
}

// endOnce ends text with one line end. The parser can take a blank last line for a
// wrong indent.
func endOnce(text string) string { return strings.TrimRight(text, " \n") + "\n" }

func (o *outline) follow(line string, indent, mostRooms int) {
	// start is where the latest key or value began.
	start, i := indent, indent
	continued := o.inProse && o.brackets > 0
	if o.inProse = false; continued {
		i = o.skipUnquoted(line, i)
	}
	for i < len(line) && len(o.rooms) <= mostRooms {
		switch c := line[i]; {
		case o.quote != 0:
			i = o.skipQuoted(line, i)
		case c == ' ':
			i++
		case c == '#':
			return
		case c == ':' && (o.brackets > 0 || endsWord(line, i)):
			o.open(start)
			o.noteKey(line[start:i])
			i++
			start = i
		default:
			o.noteMark(line, i, indent)
			start, i = i, o.step(line, i)
		}
	}
}

func (o *outline) noteKey(key string) {
	switch {
	case len(o.columns)+o.brackets != 1:
	case o.list != beforeList:
		o.list = afterList
	case strings.EqualFold(strings.Trim(key, ` "'`), "rooms"):
		o.list, o.listBrackets = afterKey, o.brackets
	}
}

// noteMark notes whether the list of rooms, or a room, begins at i.
func (o *outline) noteMark(line string, i, indent int) {
	dash := i == indent && o.brackets == 0 && line[i] == '-' && endsWord(line, i)
	if o.list == afterKey {
		o.list, o.listColumn, o.inBrackets = afterList, i, line[i] == '['
		if dash || o.inBrackets {
			o.list = inList
		}
	}
	switch {
	case o.list != inList:
	case o.inBrackets && line[i] == '{' && o.brackets == o.listBrackets+1:
		o.rooms = append(o.rooms, roomStart{len(o.text) + i, len(o.lines)})
	case !o.inBrackets && dash && i == o.listColumn:
		o.rooms = append(o.rooms, roomStart{len(o.text), len(o.lines)})
	}
}

// step passes over the mark or the unquoted text at i, and returns its end.
func (o *outline) step(line string, i int) int {
	switch c := line[i]; {
	case c == '"', c == '\'':
		o.quote = c
	case c == '[', c == '{':
		o.brackets++
	case o.brackets > 0 && (c == ']' || c == '}'):
		o.brackets--
	case o.brackets > 0 && c == ',':
	case c == '-' && endsWord(line, i):
		o.open(i)
	case i == 0 && strings.HasPrefix(line, "--- "):
		return len("--- ")
	default:
		return o.skipUnquoted(line, i+1)
	}
	return i + 1
}

// open notes a list entry or a key that begins in a column.
func (o *outline) open(column int) {
	if o.brackets > 0 || len(o.columns) > limit.Nesting {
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

func (o *outline) skipUnquoted(line string, from int) int {
	for i := from; i < len(line); i++ {
		switch c := line[i]; {
		case c == ':' && endsWord(line, i), o.brackets > 0 && strings.IndexByte(",[]{}", c) >= 0:
			return i
		case c == '#' && i > 0 && line[i-1] == ' ':
			i = len(line)
		}
	}
	o.inProse = o.brackets > 0 || len(o.columns) > 0
	return len(line)
}

func endsWord(line string, i int) bool { return i+1 == len(line) || line[i+1] == ' ' }
