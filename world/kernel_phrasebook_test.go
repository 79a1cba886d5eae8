package world

import (
	"reflect"
	"slices"
	"strconv"
	"testing"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
)

func TestThePhrasebookGivesWhatWasPackedAndStaysSmall(t *testing.T) {
	var book phrasebook
	var sent, wanted []msg.Message
	for i := range 10_000 {
		n := strconv.Itoa(i / 4)
		// These differ only in where the words are cut, in a style or in the hang.
		l := [...]msg.Line{
			line(msg.Span{Text: n, Command: "\x00é"}),
			line(plain(n + "\x00é")),
			line(span(msg.Item, n+"\x00é")),
			{Spans: []msg.Span{span(msg.Item, n+"\x00é")}, Hang: listingHang},
		}[i%4]
		for range 2 {
			sent, wanted = append(sent, book.message(book.buffer().with(l.Spans[0]), byte(l.Hang))), append(wanted, l)
		}
		if book.bytes > limit.PhrasebookBytes || len(book.lines) > limit.PhrasebookBytes/128 {
			t.Fatalf("it holds %d lines in %d bytes", len(book.lines), book.bytes)
		}
	}
	for i := range sent {
		if !reflect.DeepEqual(sent[i], wanted[i]) {
			t.Fatalf("got %+v, want %+v", sent[i], wanted[i])
		}
	}
}

func TestAListingThatHasBeenSentLeavesTheNextAlone(t *testing.T) {
	k, p := &kernel{}, &player{room: &atlas.Room{}}
	first := k.newListing("First: ")
	first.add(plain("a"))
	k.sayListing(p, first)
	second := k.newListing("Second: ")
	second.add(plain("b"))
	k.sayListing(p, first)
	first.add(plain("c"))
	k.sayListing(p, second)
	k.sayListing(p, first)
	var said []string
	for _, delivery := range k.effects.Say {
		l, _ := delivery.Message.(msg.Line)
		said = append(said, l.String())
	}
	if want := []string{"First: a", "Second: b", "First: c"}; !slices.Equal(said, want) {
		t.Errorf("got %q, want %q", said, want)
	}
}
