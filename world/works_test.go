package world_test

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"barnmud/store"
	"barnmud/world"
	"barnmud/world/limit"
	"barnmud/world/naming"
	"barnmud/world/record"
	"barnmud/world/source"
)

// moonText returns the test's small adventure, with each old text in it changed to the new.
func moonText(t testing.TB, oldNew ...string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/world/adventures/moon.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return strings.NewReplacer(oldNew...).Replace(string(data))
}

// askToChange is an author's request from outside the game. Its answer is the session's one message.
func (d *driver) askToChange(author, name string, change world.WorkChange) *session {
	s := d.connect()
	d.step(world.ChangeWork{Session: s.id, Author: d.stored(author).ID, Name: name, Change: change})
	return s
}

func (d *driver) changeWork(author, name string, change world.WorkChange) world.WorkChanged {
	done, _ := d.askToChange(author, name, change).heard[0].(world.WorkChanged)
	return done
}

// publishMoon is the directive "publish AUTHOR NAME[, OLD, NEW...]", which does what SSH's command does.
func publishMoon(s *script, args string) {
	parts := splitTrimmed(args, ",")
	author, name, _ := strings.Cut(parts[0], " ")
	text := moonText(s.t, parts[1:]...)
	done := s.changeWork(author, name, world.WriteDraft{Text: text, Base: world.AnyRevision})
	if verdict, _ := source.CheckWork(name, text, nil); done.Err == nil {
		s.labels[s.askToChange(author, name, world.PublishDraft{Work: done.Work.ID, Draft: done.Work.Present(), Verdict: verdict})] = "author"
	}
}

func newAuthor(t *testing.T) *driver {
	d := newDriver(t, 1)
	d.hangUp(d.create("Mia", "", world.NoShortcut))
	return d
}

func (d *driver) draftOf(author, name string) string {
	work, err := store.Get(d.store, func(v store.View) (*record.Listing, error) { return v.WorkNamed(naming.Fold(author), name) })
	if d.must(err); work == nil {
		d.t.Fatalf("%s has no %s", author, name)
	}
	text, err := store.Get(d.store, func(v store.View) (string, error) { return v.WorkText(work.ID, work.Present().Text) })
	d.must(err)
	return text
}

func TestOfTwoSavesOnOneDraftOnlyTheFirstIsTaken(t *testing.T) {
	d := newAuthor(t)
	base := d.changeWork("Mia", "moon", world.WriteDraft{Text: "first"}).Work.Revision
	d.slowDisk = true
	one := d.askToChange("Mia", "moon", world.WriteDraft{Text: "one tab", Base: base})
	other := d.askToChange("Mia", "moon", world.WriteDraft{Text: "another", Base: base})
	d.catchUp()
	taken, _ := one.heard[0].(world.WorkChanged)
	refused, _ := other.heard[0].(world.WorkChanged)
	if got := d.draftOf("Mia", "moon"); taken.Err != nil || !errors.Is(refused.Err, world.ErrConflict) || got != "one tab" {
		t.Errorf("the saves gave %v and %v, and the draft is %q", taken.Err, refused.Err, got)
	}
}

func TestWorksMadeAllAtOnceKeepToTheLimit(t *testing.T) {
	d := newAuthor(t)
	d.slowDisk = true
	var asked []*session
	for i := range limit.Works + 3 {
		asked = append(asked, d.askToChange("Mia", fmt.Sprint("moon", i), world.WriteDraft{Text: "text"}))
	}
	d.catchUp()
	for i, s := range asked {
		done, _ := s.heard[0].(world.WorkChanged)
		if isRefused := done.Err != nil && strings.Contains(done.Err.Error(), "10 adventures"); isRefused != (i >= limit.Works) {
			t.Errorf("work %d gave %v", i+1, done.Err)
		}
	}
}

func TestTheHistoryIsBoundedAndKeepsWhatIsOpen(t *testing.T) {
	d := newAuthor(t)
	text := moonText(t)
	verdict, _ := source.CheckWork("moon", text, nil)
	first := d.changeWork("Mia", "moon", world.WriteDraft{Text: text}).Work
	d.changeWork("Mia", "moon", world.PublishDraft{Work: first.ID, Draft: first.Present(), Verdict: verdict})
	var last record.Work
	for i := range limit.Drafts + 10 {
		last = d.changeWork("Mia", "moon", world.WriteDraft{Text: fmt.Sprint("draft ", i), Base: world.AnyRevision}).Work
	}
	undone := 0
	for d.changeWork("Mia", "moon", world.StepDraft{By: -1, Base: world.AnyRevision}).Err == nil {
		undone++
	}
	open, err := store.Get(d.store, func(v store.View) (string, error) { return v.WorkText(last.ID, last.Open.Text) })
	kept, _ := store.Get(d.store, func(v store.View) (int, error) { return v.Count("adventure_texts"), nil })
	if got := d.draftOf("Mia", "moon"); undone != limit.Drafts || got != "draft 9" || open != text || err != nil || kept != limit.Drafts+2 {
		t.Errorf("%d undos led to %q, with %d texts kept; the open one is whole: %t (%v)", undone, got, kept, open == text, err)
	}
}

func TestAWorkIsInMemoryOnlyWhileItIsPlayed(t *testing.T) {
	d := newAuthor(t)
	d.addWork("moon", moonText(t))
	wantLoaded := func(when string, want int) {
		t.Helper()
		d.wait(2 * limit.WorkIdle)
		if got := d.world.LoadedWorks(); got != want {
			t.Errorf("%s, %d are loaded, want %d", when, got, want)
		}
	}
	wantLoaded("once published", 0)
	ann := d.create("Ann", "", world.NoShortcut)
	d.send(ann, "play mia/moon")
	wantLoaded("while played", 1)
	d.hangUp(ann)
	wantLoaded("once left", 0)
}

func TestANameAloneFindsAWorkBehindAPageOfOthersLikeIt(t *testing.T) {
	d := newAuthor(t)
	d.addWork("moon", moonText(t))
	for i := range limit.AdventuresPerPage + 1 {
		d.addWork(fmt.Sprint("moon-", i), moonText(t))
	}
	d.send(d.create("Ann", "", world.NoShortcut), "play moon")
	if runs := d.stored("Ann").Runs; len(runs) != 1 || runs[0].Adventure != record.WorkID(1).Adventure(record.Playing) {
		t.Errorf("the runs are %+v, want one in the first work", runs)
	}
}

func TestPlayersWorksNeverPushOutARunInTheWorldsOwn(t *testing.T) {
	d := newAuthor(t)
	text := moonText(t)
	verdict, _ := source.CheckWork("moon", text, nil)
	ann := d.create("Ann", "", world.NoShortcut)
	d.send(ann, "play stair")
	for i := range limit.Runs + 1 {
		d.order(world.AddWork{Author: "Mia", Name: fmt.Sprint("moon", i), Text: text, Verdict: verdict})
		d.send(ann, fmt.Sprint("play mia/moon", i))
	}
	if c := d.stored("Ann"); len(c.Runs) != limit.Runs || c.RunOf("stair") == nil {
		t.Errorf("%d runs are kept, the first of them in %s", len(c.Runs), c.Runs[0].Adventure)
	}
}

func TestADraftKeepsOnlyThoseWhoStayInItsAuthorsParty(t *testing.T) {
	const mia, ann, bob, eve = 0, 1, 2, 3
	for name, c := range map[string]struct {
		who   int
		typed string
		stay  []int
	}{
		"a guest parts":            {ann, "part", []int{mia, bob}},
		"a guest joins another":    {ann, "join Eve", []int{mia, bob}},
		"a guest quits":            {ann, "quit", []int{mia, bob}},
		"the author parts":         {mia, "part", []int{mia}},
		"the author joins another": {mia, "join Eve", []int{mia}},
		"the author quits":         {mia, "quit", nil},
	} {
		d := newDriver(t, 1)
		players := []*session{d.villager("Mia"), d.villager("Ann"), d.villager("Bob"), d.villager("Eve")}
		d.send(players[mia], "build new den", "invite Ann", "invite Bob")
		d.send(players[ann], "join Mia", "build with Mia")
		d.send(players[bob], "join Mia", "build with Mia")
		d.send(players[eve], "invite Mia", "invite Ann")
		d.send(players[c.who], c.typed)
		var stay []int
		for i, s := range players {
			if live := d.world.Body(s.id); live != nil && d.world.Room(d.stored(live.Name).Room).Adventure != nil {
				stay = append(stay, i)
			}
		}
		if !slices.Equal(stay, c.stay) {
			t.Errorf("%s: players %v are in the draft, want %v", name, stay, c.stay)
		}
	}
}
