package world

import (
	"encoding/binary"
	"strconv"

	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/record"
)

// packedLine is a line's spans as bytes, in memory that is used again. Most lines have been
// sent before, and the bytes find that message without making any garbage.
type packedLine []byte

// with appends a span: its style, and then its text and its command, each after its length.
func (l packedLine) with(s msg.Span) packedLine {
	l = append(binary.LittleEndian.AppendUint32(append(l, byte(s.Style)), uint32(len(s.Text))), s.Text...)
	return append(binary.LittleEndian.AppendUint32(l, uint32(len(s.Command))), s.Command...)
}

// spansOf reads a packed line, which has been made a string for the spans to share.
func spansOf(packed string) []msg.Span {
	field := func() (text string) {
		end := 4 + binary.LittleEndian.Uint32([]byte(packed[:4]))
		text, packed = packed[4:end], packed[end:]
		return text
	}
	spans := make([]msg.Span, 0, 2*limit.Named)
	for packed != "" {
		style := msg.Style(packed[0])
		packed = packed[1:]
		spans = append(spans, msg.Span{Style: style, Text: field(), Command: field()})
	}
	return append([]msg.Span(nil), spans...)
}

// phrasebook has the lines that were lately sent. They are found by all that they say,
// so none is ever out of date.
type phrasebook struct {
	lines map[string]msg.Message
	bytes int
	// spare is the memory of the last line that was packed, and spareSheet that of the last listing.
	spare      packedLine
	spareSheet *sheet
}

// buffer lends the memory to pack a line in.
func (b *phrasebook) buffer() packedLine {
	packed := b.spare
	b.spare = nil
	return packed[:0]
}

// message returns the line that some bytes spell, and takes their memory back.
func (b *phrasebook) message(packed packedLine, hang byte) msg.Message {
	b.spare = append(packed, hang) //nolint:gocritic // the bytes are given up
	if m, ok := b.lines[string(b.spare)]; ok {
		return m
	}
	key := string(b.spare)
	l := msg.Line{Spans: spansOf(key[:len(packed)]), Hang: int(hang)}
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
	packed := k.phrases.buffer()
	for _, s := range spans {
		packed = packed.with(s)
	}
	k.say(p, k.phrases.message(packed, 0))
}

// listing builds a line such as "Here: Ann, Bob and 3 more". Sending it leaves it empty.
type listing struct {
	label string
	sheet *sheet
	// use is the sheet's count of uses for as long as the sheet is this listing's.
	use int
}

// sheet is memory that one listing after another is written in.
type sheet struct {
	packed packedLine
	use    int
}

const listingHang = 2

func (k *kernel) newListing(label string) listing {
	s := k.phrases.spareSheet
	if k.phrases.spareSheet = nil; s == nil {
		s = new(sheet)
	}
	return listing{label, s, s.use}
}

// isSent reports whether the listing has given up its sheet, which another may have by now.
func (l *listing) isSent() bool { return l.use != l.sheet.use }

func (l *listing) packed() packedLine {
	if l.isSent() {
		return nil
	}
	return l.sheet.packed
}

func (l *listing) write(s msg.Span) {
	if l.isSent() {
		l.sheet, l.use = new(sheet), 0
	}
	l.sheet.packed = l.sheet.packed.with(s)
}

func (l *listing) add(entry msg.Span) {
	if l.empty() {
		l.write(span(msg.Faint, l.label))
	} else {
		l.write(plain(", "))
	}
	l.write(entry)
}

// addPile is add for treasure, which is named with its count.
func (l *listing) addPile(pile record.Pile, command string) {
	l.add(msg.Span{Text: string(pile.AppendTo(make([]byte, 0, 64))), Style: msg.Item, Command: command})
}

func (l *listing) more(count int) {
	if count > 0 {
		l.write(plain(" and " + strconv.Itoa(count) + " more"))
	}
}

func (l *listing) empty() bool { return len(l.packed()) == 0 }

// line returns a line of the caller's own.
func (l *listing) line() msg.Line {
	return msg.Line{Spans: spansOf(string(l.packed())), Hang: listingHang}
}

// sayListing sends a listing, unless there is nothing in it.
func (k *kernel) sayListing(p *player, l listing) {
	if l.isSent() {
		return
	}
	if !l.empty() {
		k.say(p, k.phrases.message(append(k.phrases.buffer(), l.packed()...), listingHang))
	}
	*l.sheet = sheet{l.sheet.packed[:0], l.use + 1}
	k.phrases.spareSheet = l.sheet
}
