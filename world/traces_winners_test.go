package world_test

import (
	"strings"
	"testing"

	"barnmud/world"
	"barnmud/world/record"
)

func TestAWinnerUnderFormat1IsInTheBookOnce(t *testing.T) {
	d := newDriver(t, 1)
	d.must(d.store.Commit([]record.Change{record.PutCharacter{Character: &record.Character{
		ID: 1, Name: "Ann", Life: record.Life{Room: "entrance-room", Health: record.MaxHealth},
		Standing: record.Standing{Wins: 2, WinDays: 1, LastWin: 22_000},
	}}}))
	d.crash()
	ann := d.join("Ann", "", world.NoShortcut)
	if book := d.answerTo(ann, "look book"); !strings.HasSuffix(book, "first:\n  Ann, 27 Mar 2030: 2 wins.\n") {
		t.Errorf("the book has:\n%s", book)
	}
	d.send(ann, strings.Split("e;get all;e;get all;n;get all;s;w;n;get all;e;get all;w;s;s;get all;e", ";")...)
	if book := d.answerTo(ann, "look book"); !strings.HasSuffix(book, "first:\n  Ann, 31 Oct 2030: 3 wins, the best in 17 moves.\n") {
		t.Errorf("after another win it has:\n%s", book)
	}
}
