package world

import (
	"encoding/binary"
	"strconv"

	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/record"
)

// draft is a line's spans as bytes, in memory that is used again. Most lines have been
// sent before, and a draft finds that message without making any garbage.
type draft []byte

// with appends a span: its style, and then its text and its command, each after its length.
func (d draft) with(s msg.Span) draft {
	d = append(binary.LittleEndian.AppendUint32(append(d, byte(s.Style)), uint32(len(s.Text))), s.Text...)
	return append(binary.LittleEndian.AppendUint32(d, uint32(len(s.Command))), s.Command...)
}

// spansOf reads a draft, which has been made a string for the spans to share.
func spansOf(drafted string) []msg.Span {
	field := func() (text string) {
		end := 4 + binary.LittleEndian.Uint32([]byte(drafted[:4]))
		text, drafted = drafted[4:end], drafted[end:]
		return text
	}
	spans := make([]msg.Span, 0, 2*limit.Named)
	for drafted != "" {
		style := msg.Style(drafted[0])
		drafted = drafted[1:]
		spans = append(spans, msg.Span{Style: style, Text: field(), Command: field()})
	}
	return append([]msg.Span(nil), spans...)
}

// phrasebook has the lines that were lately drafted. They are found by all that they say,
// so none is ever out of date.
type phrasebook struct {
	lines map[string]msg.Message
	bytes int
	// spare is the memory of the last draft.
	spare draft
}

func (b *phrasebook) newDraft() draft {
	d := b.spare
	b.spare = nil
	return d[:0]
}

// message returns the line that a draft spells, and takes the draft's memory back.
func (b *phrasebook) message(d draft, hang byte) msg.Message {
	b.spare = append(d, hang) //nolint:gocritic // the draft is given up
	if m, ok := b.lines[string(b.spare)]; ok {
		return m
	}
	key := string(b.spare)
	l := msg.Line{Spans: spansOf(key[:len(d)]), Hang: int(hang)}
	// About what a line and a span take besides their words.
	const lineBytes, spanBytes = 128, 40
	size := len(key) + lineBytes + spanBytes*len(l.Spans)
	if b.bytes += size; b.lines == nil || b.bytes > limit.PhrasebookBytes {
		b.lines, b.bytes = map[string]msg.Message{}, size
	}
	b.lines[key] = l
	return b.lines[key]
}

// sayOften is say for a line that many are told in the same words.
func (k *kernel) sayOften(p *player, spans ...msg.Span) {
	d := k.phrases.newDraft()
	for _, s := range spans {
		d = d.with(s)
	}
	k.say(p, k.phrases.message(d, 0))
}

// listing builds a line such as "Here: Ann, Bob and 3 more".
type listing struct {
	label string
	draft draft
}

const listingHang = 2

func (k *kernel) newListing(label string) listing { return listing{label, k.phrases.newDraft()} }

func (l *listing) add(entry msg.Span) {
	before := plain(", ")
	if l.empty() {
		before = span(msg.Faint, l.label)
	}
	l.draft = l.draft.with(before).with(entry)
}

// addPile is add for treasure, which is named with its count.
func (l *listing) addPile(pile record.Pile, command string) {
	l.add(msg.Span{Text: string(pile.AppendTo(make([]byte, 0, 64))), Style: msg.Item, Command: command})
}

func (l *listing) more(count int) {
	if count > 0 {
		l.draft = l.draft.with(plain(" and " + strconv.Itoa(count) + " more"))
	}
}

func (l *listing) empty() bool { return len(l.draft) == 0 }

// line returns a line of the caller's own.
func (l *listing) line() msg.Line {
	return msg.Line{Spans: spansOf(string(l.draft)), Hang: listingHang}
}

// sayListing sends a listing, unless there is nothing in it. The listing is then spent.
func (k *kernel) sayListing(p *player, l listing) {
	if l.empty() {
		k.phrases.spare = l.draft
		return
	}
	k.say(p, k.phrases.message(l.draft, listingHang))
}
