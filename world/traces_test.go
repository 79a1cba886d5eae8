package world_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"barnmud/store"
	"barnmud/world"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/record"
)

// villager makes a player who stands at the noticeboard.
func (d *driver) villager(name string) *session {
	d.queueStart(5)
	return d.create(name, "", world.NoShortcut)
}

func (d *driver) storedTraces() []record.Trace {
	traces, err := store.Get(d.store, store.View.Traces)
	d.must(err)
	return traces
}

func TestChatReachesOthersOnceSavedAndHoldsNoneOfThemUp(t *testing.T) {
	d := newDriver(t, 1)
	ann, bob := d.villager("Ann"), d.villager("Bob")
	d.step(world.Watch{Session: bob.id})
	d.slowDisk, bob.heard = true, nil
	d.send(ann, "chat hello")
	if len(bob.heard) > 0 {
		t.Fatalf("before the commit, Bob was sent %v", bob.heard)
	}
	d.catchUp()
	want := msg.Channel{Channel: "chat", Talker: "Ann", Text: `Ann chats, "hello"`}
	if facts := heardOf[msg.Channel](bob); len(facts) != 1 || facts[0] != want || !bob.saw(want.Text) {
		t.Errorf("after it, Bob was sent %v", bob.heard)
	}
}

func TestOnlyTheLatestChatIsKept(t *testing.T) {
	d := newDriver(t, 1)
	ann := d.villager("Ann")
	for i := range limit.ChatKept + 2 {
		d.send(ann, fmt.Sprintf("chat <%d>", i))
	}
	d.crash()
	ann = d.join("Ann", "", world.NoShortcut)
	latest, all := d.answerTo(ann, "chat"), d.answerTo(ann, "chat history")
	if strings.Count(latest, "<") != limit.ChatShown || !strings.Contains(latest, fmt.Sprintf("<%d>\nOlder: chat history", limit.ChatKept+1)) {
		t.Errorf("chat shows:\n%s", latest)
	}
	if len(d.storedTraces()) != limit.ChatKept || strings.Count(all, "<") != limit.ChatKept || strings.Contains(all, "<1>") {
		t.Errorf("%d lines are stored, and the history is:\n%s", len(d.storedTraces()), all)
	}
	if got := d.answerTo(ann, "chat "+strings.Repeat("\uFFFD", limit.LineBytes/2)); !strings.Contains(got, "too long") {
		t.Errorf("an overlong line got %q", got)
	}
}

func TestAFewPlayersCannotClearTheBoard(t *testing.T) {
	d := newDriver(t, 1)
	first := d.villager("First")
	d.send(first, "post honest one", "post spare")
	for i := range limit.Notices - 2 {
		d.send(d.villager(fmt.Sprint("Honest", i)), "post honest")
	}
	expect := func(s *session, typed, want string, honest int) {
		t.Helper()
		got := d.answerTo(s, typed)
		board := d.answerTo(first, "notices")
		if !strings.Contains(got, want) || strings.Count(board, ": honest") != honest || len(d.storedTraces()) > limit.Notices {
			t.Fatalf("%q got %q, want %q and %d honest notices in:\n%s", typed, got, want, honest, board)
		}
	}
	// The older of a player's two gives way, but nobody's only one while it is fresh.
	rude, ruder := d.villager("Rude"), d.villager("Ruder")
	expect(rude, "post spam", "You pin", limit.Notices-2)
	expect(ruder, "post spam", "full of fresh", limit.Notices-2)
	d.wait(limit.NoticeSafe)
	for range limit.Notices {
		for _, s := range []*session{rude, ruder} {
			d.send(s, "unpost all", "post spam", "post more spam")
		}
	}
	expect(rude, "post yet more", "The board is full", limit.Notices-2)
	// A hidden notice gives way to any other.
	d.order(world.Hide{Name: "Ruder", Words: true, Hidden: true})
	expect(rude, "post yet more", "You pin", limit.Notices-2)
	d.wait(limit.NoticeLife - limit.NoticeSafe)
	expect(first, "post again", "You pin", 0)
	if stored := d.storedTraces(); len(stored) != 3 {
		t.Errorf("lapsed notices are still stored: %+v", stored)
	}
}

func TestAStoreWithTooManyTracesIsCutDown(t *testing.T) {
	d := newDriver(t, 1)
	d.villager("Ann")
	var changes []record.Change
	for id := range record.TraceID(limit.Deeds + 5) {
		changes = append(changes, record.AddTrace{Trace: record.Trace{ID: id + 1, Kind: record.TraceWin, Player: 1, Time: d.now, Adventure: "gone"}})
	}
	d.must(d.store.Commit(changes))
	d.crash()
	d.wait(time.Minute)
	if bob := d.villager("Bob"); len(d.storedTraces()) != limit.Deeds || bob.saw("Lately:") {
		t.Errorf("%d are stored, and Bob saw:\n%s", len(d.storedTraces()), bob.heardText())
	}
}

// BenchmarkLogin takes the world's part of a login, with nothing to tell and with all
// that can be kept.
func BenchmarkLogin(b *testing.B) {
	a, now := loadAtlas(b), time.Unix(2e9, 0)
	var full []record.Trace
	for kind, count := range map[record.TraceKind]int{record.TraceChat: limit.ChatKept, record.TraceNotice: limit.Notices, record.TraceWin: limit.Deeds} {
		for i := range count {
			full = append(full, record.Trace{Kind: kind, Player: 2, Time: now, Adventure: "house", Author: record.Author{Name: fmt.Sprint("Extra", i)}})
		}
	}
	for name, traces := range map[string][]record.Trace{"no news": nil, "all the news": full} {
		b.Run(name, func(b *testing.B) {
			w := world.New(a, record.Saved{Traces: traces}, func(world.DiceUse, int) int { return 0 })
			for b.Loop() {
				answer, _ := w.Step(now, 1, world.Create{Login: world.Login{Session: 1}, Name: "Ann"}).Reads[0](emptyReader{})
				w.Step(now, 1, answer)
				w.Step(now, 1, world.Leave{Session: 1})
			}
		})
	}
}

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
	d.beatTheGhost(ann)
	if book := d.answerTo(ann, "look book"); !strings.HasSuffix(book, "first:\n  Ann, 31 Oct 2030: 3 wins, the best in 17 moves.\n") {
		t.Errorf("after another win it has:\n%s", book)
	}
}
