package world

import (
	"reflect"
	"strconv"
	"testing"

	"barnmud/world/limit"
	"barnmud/world/msg"
)

func TestThePhrasebookGivesWhatWasDraftedAndStaysSmall(t *testing.T) {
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
			sent, wanted = append(sent, book.message(book.newDraft().with(l.Spans[0]), byte(l.Hang))), append(wanted, l)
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
