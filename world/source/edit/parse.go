package edit

import (
	"fmt"
	"slices"
	"strings"

	"github.com/goccy/go-yaml/token"

	"barnmud/world/limit"
)

const byteOrderMark = "\uFEFF"

// file is the text of an adventure, and its tree.
type file struct {
	// text lacks the byte-order mark, if prefix has one.
	prefix, text string
	comments     []span
	// top is an entry with no key, whose value is all that the file says.
	top *entry
	// forgot is set once a rule has lost a name, as what that meant was removed.
	forgot bool
}

func (f *file) root() *node { return f.top.value }

// parser builds a tree from words. The library's own takes a kilobyte for each of them,
// and the square of a mapping's length in time.
type parser struct {
	words []word
	// last is the word that was taken last, and faulty the first line that makes no sense.
	last          word
	depth, faulty int
}

func parseFile(whole string) (*file, error) {
	if len(whole) > limit.WorkBytes {
		return nil, Refusal(fmt.Sprintf("An adventure may be at most %s.", limit.SpellBytes(limit.WorkBytes)))
	}
	text := strings.TrimPrefix(whole, byteOrderMark)
	words, comments, err := scan(text)
	if err != nil {
		return nil, err
	}
	p := &parser{words: words}
	p.skipDocumentMarks()
	top := &entry{value: &node{shape: mapping}}
	if len(p.words) > 0 {
		top = p.open()
		p.close(top, p.block())
	}
	if p.skipDocumentMarks(); len(p.words) > 0 {
		p.fail()
	}
	if p.faulty > 0 || top.value.parts() == nil {
		return nil, SyntaxError{max(p.faulty, top.Line)}
	}
	return &file{prefix: whole[:len(whole)-len(text)], text: text, comments: comments, top: top}, nil
}

// peek returns a word that is yet to be taken. Past the end, it stands left of every column.
func (p *parser) peek(i int) word {
	if i < len(p.words) {
		return p.words[i]
	}
	return word{column: -1, leads: true, span: p.last.span}
}

func (p *parser) take() word {
	p.last, p.words = p.peek(0), p.words[min(1, len(p.words)):]
	return p.last
}

func (p *parser) accept(kind token.Type) bool {
	found := p.peek(0).kind == kind
	if found {
		p.take()
	}
	return found
}

func (p *parser) skipDocumentMarks() {
	for p.peek(0).kind == token.DocumentHeaderType || p.peek(0).kind == token.DocumentEndType {
		p.take()
	}
}

// fail notes the line of the next word, and leaves no more to read.
func (p *parser) fail() *node {
	if p.faulty == 0 {
		p.faulty = max(p.peek(0).Line, 1)
	}
	p.words = nil
	return &node{}
}

func (p *parser) atKey() bool {
	return p.peek(0).kind == scalarWord && p.peek(1).kind == token.MappingValueType
}

func (p *parser) atValue() bool {
	kind := p.peek(0).kind
	return kind == scalarWord && !p.atKey() || kind == token.SequenceStartType || kind == token.MappingStartType
}

func (p *parser) atDash() bool { return p.peek(0).kind == token.SequenceEntryType }

// open begins an entry at the next word.
func (p *parser) open() *entry {
	w := p.peek(0)
	if w.leads && w.column > limit.EditIndent {
		p.fail()
	}
	return &entry{span: w.span, mark: w.start, column: w.column, leads: w.leads}
}

func (p *parser) close(e *entry, value *node) *entry {
	e.value, e.old, e.end, e.LastLine = value, value, p.last.end, p.last.LastLine
	return e
}

// collect reads the entries of a list or a mapping.
func (p *parser) collect(n *node, read func()) *node {
	if p.depth++; p.depth > limit.Nesting {
		return p.fail()
	}
	n.span = p.peek(0).span
	read()
	p.depth--
	n.end, n.LastLine, n.was = p.last.end, p.last.LastLine, slices.Clone(n.entries)
	return n
}

// nothing is the value of a key or a dash that has none.
func (p *parser) nothing() *node { return &node{span: span{p.last.end, p.last.end, p.last.Lines}} }

// block reads a value outside any brackets.
func (p *parser) block() *node {
	n, starts := &node{shape: mapping}, p.atKey
	if p.atDash() {
		n.shape, starts = list, p.atDash
	} else if !p.atKey() {
		return p.inline()
	}
	column := p.peek(0).column
	if column > limit.EditIndent {
		return p.fail()
	}
	return p.collect(n, func() {
		for starts() && p.peek(0).column == column {
			n.entries = append(n.entries, p.blockEntry())
		}
		if next := p.peek(0); next.column > column || !next.leads {
			p.fail()
		}
	})
}

func (p *parser) blockEntry() *entry {
	e, keyed := p.open(), p.atKey()
	if keyed {
		e.key = fold(p.take().text)
	}
	e.mark = p.take().end
	switch next := p.peek(0); {
	case keyed && !next.leads:
		return p.close(e, p.inline())
	case next.column > e.column, keyed && next.column == e.column && p.atDash():
		return p.close(e, p.block())
	case next.column == e.column && p.atValue():
		// The loader forgives a value on the next line that is not indented.
		return p.close(e, p.inline())
	}
	return p.close(e, p.nothing())
}

// inline reads a text, or a value in brackets.
func (p *parser) inline() *node {
	switch w := p.peek(0); w.kind {
	case scalarWord:
		return &node{span: p.take().span, shape: scalar, text: w.text}
	case token.NullType:
		return &node{span: p.take().span}
	case token.SequenceStartType:
		return p.bracketed(list, token.SequenceEndType, p.flowMember)
	case token.MappingStartType:
		return p.bracketed(mapping, token.MappingEndType, p.flowPair)
	default:
		return p.fail()
	}
}

func (p *parser) bracketed(s shape, closer token.Type, read func() *entry) *node {
	n := &node{shape: s, flow: true}
	return p.collect(n, func() {
		p.take()
		for p.faulty == 0 && !p.accept(closer) {
			n.entries = append(n.entries, read())
			if !p.accept(token.CollectEntryType) && p.peek(0).kind != closer {
				p.fail()
			}
		}
	})
}

func (p *parser) flowMember() *entry {
	e := p.open()
	if !p.atKey() {
		return p.close(e, p.inline())
	}
	n := &node{shape: mapping, flow: true, unbraced: true}
	return p.close(e, p.collect(n, func() { n.entries = []*entry{p.flowPair()} }))
}

func (p *parser) flowPair() *entry {
	e := p.open()
	if p.peek(0).kind != scalarWord {
		return p.close(e, p.fail())
	}
	e.key = fold(p.take().text)
	e.lacksColon = !p.accept(token.MappingValueType)
	e.mark = p.last.end
	if next := p.peek(0).kind; e.lacksColon || next == token.CollectEntryType || next == token.MappingEndType || next == token.SequenceEndType {
		return p.close(e, p.nothing())
	}
	return p.close(e, p.inline())
}
