package edit

import (
	"slices"
	"strings"

	"barnmud/world/atlas"
)

type shape uint8

const (
	null shape = iota
	scalar
	list
	mapping
)

// node is a value of a file. An edit changes the tree alone, and the writer then makes
// the text follow it. Methods that only read take nil for a value that is left out.
type node struct {
	span
	shape shape
	// text is what a scalar says, and isName keeps a new one from being taken for a list or wrapped.
	text   string
	isName bool
	// flow is true of a list or mapping in brackets, and unbraced of a lone "key: value" in such a list.
	flow, unbraced bool
	// spaced has a blank line go before each new entry.
	spaced bool
	// entries are those that it has now, and was those that the text has.
	entries, was []*entry
}

// entry is a value in a list, or a key and its value.
type entry struct {
	span
	// key is as it is written. usualKey is found when it is first wanted.
	key, usualKey string
	// value is the one that it has now. old is the text's, and nil in a new entry.
	value, old *node
	// mark is the end of the dash or the colon, or of a key that has no colon.
	mark, column      int
	leads, lacksColon bool
}

func newText(text string) *node { return &node{shape: scalar, text: text} }

func newName(name string) *node { return &node{shape: scalar, text: name, isName: true} }

func newList(flow bool, values ...*node) *node {
	n := &node{shape: list, flow: flow}
	for _, value := range values {
		n.entries = append(n.entries, &entry{value: value})
	}
	return n
}

func newPair(key string, value *node) *node {
	return &node{shape: mapping, entries: []*entry{{key: key, value: value}}}
}

func (n *node) is(s shape) bool { return n == nil && s == null || n != nil && n.shape == s }

func (n *node) prose() string {
	if n == nil {
		return ""
	}
	return n.text
}

func (n *node) name() string { return fold(n.prose()) }

// names reads a name, or a list of them.
func (n *node) names() []string {
	names := []string{}
	for _, e := range (&entry{value: n}).members() {
		if name := e.value.name(); name != "" {
			names = append(names, name)
		}
	}
	return names
}

// truth reports what a value says, if it is a word for yes or no.
func (n *node) truth() (yes, ok bool) {
	word := strings.ToLower(n.prose())
	yes = word == "true" || word == "yes" || word == "on"
	return yes, yes || word == "false" || word == "no" || word == "off"
}

// parts returns a mapping, or each in a list of them, as the loader takes either.
func (n *node) parts() (parts []*node) {
	for _, e := range (&entry{value: n}).members() {
		if e.value.is(mapping) {
			parts = append(parts, e.value)
		}
	}
	return parts
}

var keyJoiners = strings.NewReplacer("_", " ", "-", " ")

// usualKey returns a key as this package spells it.
func usualKey(written string) string {
	key := keyJoiners.Replace(strings.ToLower(written))
	if way, ok := atlas.ParseDirection(key); ok {
		return way.String()
	}
	return key
}

// entry returns the first that has one of these spellings of a key, or nil.
func (n *node) entry(spellings ...string) *entry {
	if n == nil {
		return nil
	}
	for _, e := range n.entries {
		if n.shape == mapping && slices.Contains(spellings, e.usual()) {
			return e
		} else if n.shape == list && e.value.is(mapping) {
			if inner := e.value.entry(spellings...); inner != nil {
				return inner
			}
		}
	}
	return nil
}

func (e *entry) usual() string {
	if e.usualKey == "" {
		e.usualKey = usualKey(e.key)
	}
	return e.usualKey
}

func (n *node) get(spellings ...string) *node {
	if e := n.entry(spellings...); e != nil {
		return e.value
	}
	return nil
}

// put gives a key a value. A new key goes after the last that comes before it in order, or else last.
func (n *node) put(order []string, value *node, spellings ...string) {
	if e := n.entry(spellings...); e != nil {
		e.value = value
		return
	}
	parts := n.parts()
	part := parts[len(parts)-1]
	earlier, at := order[:max(slices.Index(order, spellings[0]), 0)], len(part.entries)
	for i, e := range part.entries {
		if slices.Contains(earlier, e.usual()) {
			at = i + 1
		}
	}
	part.entries = slices.Insert(part.entries, at, &entry{key: spellings[0], value: value})
}

// drop takes a key away.
func (n *node) drop(spellings ...string) {
	parts, emptied := n.parts(), map[*node]bool{}
	for _, part := range parts {
		before := len(part.entries)
		part.entries = slices.DeleteFunc(part.entries, func(e *entry) bool { return slices.Contains(spellings, e.usual()) })
		if before > 0 && len(part.entries) == 0 && len(emptied) < len(parts)-1 {
			emptied[part] = true
		}
	}
	if len(emptied) > 0 {
		n.entries = slices.DeleteFunc(n.entries, func(e *entry) bool { return emptied[e.value] })
	}
}

// members returns the entries of a value that is a list. Any other stands for a list of one.
func (e *entry) members() []*entry {
	switch {
	case e == nil || e.value.is(null):
		return nil
	case e.value.is(list):
		return e.value.entries
	}
	return []*entry{e}
}

// push adds a value to the list under a key.
func (n *node) push(order []string, key string, value *node) {
	old := n.get(key)
	switch {
	case old.is(list):
		old.entries = append(old.entries, &entry{value: value})
	case old.is(null):
		n.put(order, newList(false, value), key)
	default:
		n.put(order, newList(false, old, value), key)
	}
}

// pull takes members out of the list under a key, and the key with the last of them.
func (n *node) pull(key string, unwanted func(*entry) bool) {
	e := n.entry(key)
	members := e.members()
	switch kept := slices.DeleteFunc(slices.Clone(members), unwanted); len(kept) {
	case len(members):
	case 0:
		n.drop(key)
	default:
		e.value.entries = kept
	}
}

// each calls visit for a node and for every mapping within it.
func (n *node) each(visit func(*node)) {
	if n.is(mapping) {
		visit(n)
	}
	if n != nil {
		for _, e := range n.entries {
			e.value.each(visit)
		}
	}
}

// says reports whether two values mean the same, however they are written.
func (n *node) says(other *node) bool {
	return n.shape == other.shape && n.text == other.text &&
		slices.EqualFunc(n.entries, other.entries, func(a, b *entry) bool { return a.key == b.key && a.value.says(b.value) })
}
