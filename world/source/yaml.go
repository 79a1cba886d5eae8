package source

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml/ast"

	"barnmud/world/atlas"
)

// value is a piece of a YAML file. Walking the syntax tree, where decoding
// into structs would be shorter, keeps a line for every value and lets the
// loader go on past the first mistake.
//
// The readers below report a value of the wrong shape and return their zero.
// They return it silently for an absent value, whose node is nil.
type value struct {
	node ast.Node
	// label is what a problem calls the value.
	label string
	at    position
	piece *piece
}

func (v value) present() bool { return v.node != nil }

// child returns a value inside v, which stands on the line of the node where.
func (v value) child(node ast.Node, label string, where ast.Node) value {
	return value{node: node, label: label, at: v.piece.at(where.GetToken().Position.Line), piece: v.piece}
}

// field is one key of a mapping, and its value.
type field struct {
	key string
	value
}

// mapping holds the known keys of a YAML mapping.
type mapping []field

func (m mapping) get(key string) value {
	for _, f := range m {
		if f.key == key {
			return f.value
		}
	}
	return value{}
}

// mapping reads a mapping that must have the required keys, may have the
// optional ones, and has no others.
func (l *loader) mapping(v value, required, optional []string) mapping {
	node, ok := v.node.(*ast.MappingNode)
	if !ok {
		l.reportShape(v, `a set of "key: value" pairs`)
		return nil
	}
	known := slices.Concat(required, optional)
	var m mapping
	var hints []string
	for _, pair := range node.Values {
		key := knownAs(pair.Key.GetToken().Value, known)
		child := v.child(pair.Value, strconv.Quote(key), pair.Key)
		at := child.at
		switch first := m.get(key); {
		case !slices.Contains(known, key):
			hint := l.suggest(key, known)
			hints = append(hints, hint)
			if hint == "" {
				hint = "; the keys are " + strings.Join(known, ", ")
			}
			l.report(at, fmt.Sprintf("unknown key %q in %s%s", key, v.label, hint))
		case first.present():
			l.report(at, fmt.Sprintf("%q is already given on line %d", key, first.at.line))
		default:
			m = append(m, field{key, child})
		}
	}
	for _, key := range required {
		// A misspelt key is one mistake, and has been reported above.
		if !m.get(key).present() && !slices.Contains(hints, didYouMean(key)) {
			l.report(v.at, fmt.Sprintf("%s needs %q", v.label, key))
		}
	}
	return m
}

// knownAs forgives a key its letter case, and a direction all but its first
// letter. It returns an unknown key as it was written.
func knownAs(written string, known []string) string {
	key := strings.ToLower(strings.TrimSpace(written))
	for _, dir := range atlas.Directions {
		if key == dir.String()[:1] {
			key = dir.String()
		}
	}
	if slices.Contains(known, key) {
		return key
	}
	return written
}

// sequence reads a list, giving each entry the label.
func (l *loader) sequence(v value, label string) []value {
	node, ok := v.node.(*ast.SequenceNode)
	if !ok {
		l.reportShape(v, "a list")
		return nil
	}
	entries := make([]value, len(node.Values))
	for i, entry := range node.Values {
		entries[i] = v.child(entry, label, entry)
	}
	return entries
}

// text reads words, with their white space folded.
func (l *loader) text(v value) string {
	var text string
	switch node := v.node.(type) {
	case *ast.StringNode:
		text = node.Value
	case *ast.LiteralNode:
		text = node.Value.Value
	case *ast.IntegerNode, *ast.FloatNode, *ast.BoolNode:
		text = node.GetToken().Value
	case *ast.NullNode:
	default:
		l.reportShape(v, "text")
		return ""
	}
	// An escape in quotes can spell a control character that read never saw.
	if text = l.printable(v.at, foldSpace(text)); text == "" {
		l.report(v.at, v.label+" is empty")
	}
	return text
}

// name reads a text by which something is known.
func (l *loader) name(v value) string {
	if name := l.text(v); l.fitName(v.at, v.label, name) {
		return name
	}
	return ""
}

// texts reads a list of texts.
func (l *loader) texts(v value, label string) []string {
	var texts []string
	for _, entry := range l.sequence(v, label) {
		texts = append(texts, l.text(entry))
	}
	return texts
}

// integer reads a whole number from least to most.
func (l *loader) integer(v value, least, most int) (int, bool) {
	switch v.node.(type) {
	case nil:
		return 0, false
	case *ast.IntegerNode, *ast.StringNode:
		if n, err := strconv.Atoi(strings.TrimSpace(v.node.GetToken().Value)); err == nil && least <= n && n <= most {
			return n, true
		}
	}
	l.reportShape(v, fmt.Sprintf("a whole number from %d to %d", least, most))
	return 0, false
}

func (l *loader) reportShape(v value, want string) {
	if v.present() {
		l.report(v.at, v.label+" must be "+want)
	}
}
