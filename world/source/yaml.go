package source

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/token"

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

func (v value) isNull() bool { return v.present() && v.node.Type() == ast.NullType }

func (v value) isMapping() bool { return v.present() && v.node.Type() == ast.MappingType }

func (v value) isList() bool { return v.present() && v.node.Type() == ast.SequenceType }

// child returns a value inside v, which stands on the line of the node where.
func (v value) child(node ast.Node, label string, where ast.Node) value {
	return value{node: node, label: label, at: v.piece.at(where.GetToken().Position.Line), piece: v.piece}
}

// field is one key of a mapping, and its value.
type field struct {
	key string
	value
}

// mapping holds the keys of a YAML mapping.
type mapping []field

// written returns a key's value, even if that is blank.
func (m mapping) written(key string) value {
	for _, f := range m {
		if f.key == key {
			return f.value
		}
	}
	return value{}
}

// get takes a key with nothing after it for one that is left out.
func (m mapping) get(key string) value {
	if v := m.written(key); !v.isNull() {
		return v
	}
	return value{}
}

// pairs returns the keys of a mapping as they are written, or of each in a list of them.
func (l *loader) pairs(v value, example string) (m mapping) {
	for _, part := range l.entries(v, v.label) {
		node, ok := part.node.(*ast.MappingNode)
		if !ok {
			l.reportShape(part, `a set of "key: value" pairs, such as `+example)
			continue
		}
		for _, pair := range node.Values {
			key := pair.Key.GetToken().Value
			m = append(m, field{key, v.child(pair.Value, strconv.Quote(key), pair.Key)})
		}
	}
	return m
}

// mapping reads a mapping that has the keys of a form.
func (l *loader) mapping(v value, f *form) mapping {
	if !v.present() {
		return nil
	}
	before := l.errors
	written := l.pairs(v, f.example)
	m := make(mapping, 0, len(written))
	var strays mapping
	for _, pair := range written {
		key, known := f.key(pair.key)
		switch first := m.written(key); {
		case !known:
			strays = append(strays, pair)
		case first.present():
			l.lostName, l.lostRoom = true, l.lostRoom || key == "title"
			l.report(pair.at, fmt.Sprintf("%q is already given on line %d%s", key, first.at.line, adviceOnRepeat(f, key)))
			if f.opens(key) {
				// The keys that follow are those of the entry that lacks its dash.
				return m
			}
		default:
			m = append(m, field{key, pair.value})
		}
	}
	m = l.reportStrays(v, f, m, strays)
	for _, key := range f.required {
		// A key that is misspelt or misplaced is one mistake, and has been reported.
		if !m.written(key).present() && l.errors == before {
			l.lostName = true
			l.report(v.at, fmt.Sprintf("%s needs %q, as in %s", v.label, key, f.example))
		}
	}
	return m
}

// entries reads a list, giving each entry the label. Anything else is a list of one.
func (l *loader) entries(v value, label string) []value {
	node, ok := v.node.(*ast.SequenceNode)
	if !ok && v.present() {
		return []value{v}
	} else if !ok {
		return nil
	}
	entries := make([]value, len(node.Values))
	for i, entry := range node.Values {
		entries[i] = v.child(entry, label, entry)
	}
	return entries
}

// ref is a name as it is written, before what it names is looked up.
type ref struct {
	name string
	at   position
}

func (r ref) given() bool { return r.name != "" }

func (l *loader) ref(v value) ref { return ref{l.name(v), v.at} }

// refs reads a name, or a list of them.
func (l *loader) refs(v value) (refs []ref) {
	l.warnOfCommas(v)
	for _, entry := range l.entries(v, "a name in "+v.label) {
		if r := l.ref(entry); r.given() {
			refs = append(refs, r)
		}
	}
	return refs
}

// someRefs is refs for a list that may not be empty.
func (l *loader) someRefs(v value) []ref {
	if v.isList() && len(l.entries(v, "")) == 0 {
		l.report(v.at, v.label+" needs at least one name between its [ ]")
	}
	return l.refs(v)
}

func lowered(refs []ref) (names []string) {
	for _, r := range refs {
		names = append(names, strings.ToLower(r.name))
	}
	return names
}

func (l *loader) warnOfCommas(v value) {
	if node, ok := v.node.(*ast.StringNode); ok && node.Token.Type == token.StringType && strings.Contains(node.Value, ",") {
		l.warn(kindOdd, v.at, fmt.Sprintf("%q is read as one name; for a list, type [%[1]s]", excerpt(foldSpace(node.Value))))
	}
}

// integer reads a whole number from least to most.
func (l *loader) integer(v value, least, most int) (int, bool) {
	text, _ := scalar(v)
	if n, err := strconv.Atoi(strings.TrimSpace(text)); err == nil && least <= n && n <= most {
		return n, true
	}
	if v.present() {
		l.reportShape(v, fmt.Sprintf("a whole number from %d to %d", least, most))
	}
	return 0, false
}

// truth reports what a value says, if it is a word for yes or no.
func truth(v value) (yes, ok bool) {
	text, _ := scalar(v)
	word := strings.ToLower(text)
	yes = word == "true" || word == "yes" || word == "on"
	return yes, yes || word == "false" || word == "no" || word == "off"
}

func (l *loader) boolean(v value) bool {
	yes, ok := truth(v)
	if !ok {
		l.reportShape(v, "true or false")
	}
	return yes
}

func (l *loader) direction(v value) (atlas.Direction, bool) {
	word := l.name(v)
	way, ok := atlas.ParseDirection(word)
	if !ok && word != "" {
		l.report(v.at, fmt.Sprintf("%q is no direction; the directions are %s", word, strings.Join(exitsForm.keys, ", ")))
	}
	return way, ok
}

// words reads sentences into a struct of strings, by its fields' "key" tags.
func words[T atlas.Words | atlas.AdventureWords](l *loader, v value, f *form) (into T) {
	fields := l.mapping(v, f)
	for _, given := range fields {
		text := foldSpace(l.text(given.value))
		reflect.ValueOf(&into).Elem().Field(slices.Index(f.keys, given.key)).SetString(text)
	}
	return into
}

const wantText = "text"

func (l *loader) reportShape(v value, want string) {
	if !v.present() {
		return
	}
	l.lostName = true
	if want == wantText {
		want += adviceOnText(v)
	}
	l.report(v.at, v.label+" must be "+want)
}
