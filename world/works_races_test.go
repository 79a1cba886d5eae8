package world_test

import (
	"fmt"
	"strings"
	"testing"

	"barnmud/store"
	"barnmud/store/storetest"
	"barnmud/world"
	"barnmud/world/limit"
	"barnmud/world/record"
	"barnmud/world/source"
)

// addWork publishes a text as Mia's, and returns its version.
func (d *driver) addWork(name, text string) string {
	verdict, err := source.CheckWork(name, text, nil)
	d.must(err)
	d.order(world.AddWork{Author: "Mia", Name: name, Text: text, Verdict: verdict})
	return verdict.Version
}

func (d *driver) isOpen(name string) bool {
	work, err := store.Get(d.store, func(v store.View) (*record.Listing, error) { return v.WorkNamed("mia", name) })
	d.must(err)
	return work != nil && work.IsOpen()
}

func TestAVerdictOpensOnlyTheTextThatItIsOn(t *testing.T) {
	// The work is deleted and begun again after each part of publishing in turn.
	for parts := 1; parts <= 2; parts++ {
		d := newDriver(t, 1)
		mia := d.create("Mia", "", world.NoShortcut)
		d.changeWork("Mia", "moon", world.WriteDraft{Text: moonText(t)})
		d.slowDisk = true
		d.send(mia, "build publish moon")
		for range parts {
			d.catchUpOnce()
		}
		late := d.backlog[0]
		d.backlog, d.slowDisk = d.backlog[1:], false
		d.changeWork("Mia", "moon", world.DiscardWork{})
		d.changeWork("Mia", "moon", world.WriteDraft{Text: moonText(t, "east: Galley", "")})
		if late(); d.isOpen("moon") || !strings.Contains(mia.heardText(), "The draft changed") {
			t.Errorf("after %d parts, the unproven text is open: %t, and its author heard:\n%s", parts, d.isOpen("moon"), mia.heardText())
		}
	}
}

func TestAnAdminOpensOnlyTheVersionThatTheyHaveRead(t *testing.T) {
	d := newAuthor(t)
	version := d.addWork("moon", moonText(t))
	d.order(world.WithdrawWork{Path: "mia/moon"})
	if d.order(world.ApproveWork{Path: "mia/moon", Version: "another"}); d.isOpen("moon") {
		t.Error("approving another version opened the withdrawn one")
	}
	if d.order(world.ApproveWork{Path: "mia/moon", Version: version}); !d.isOpen("moon") {
		t.Error("approving its own version left it closed")
	}
}

func TestAnotherAuthorsPathDoesNotNameOnesOwnWork(t *testing.T) {
	d := newDriver(t, 1)
	mia := d.create("Mia", "", world.NoShortcut)
	d.addWork("moon", moonText(t))
	if d.send(mia, "build unpublish bob/moon", "build delete bob/moon for good"); !d.isOpen("moon") {
		t.Errorf("mia/moon is closed:\n%s", mia.heardText())
	}
	if d.send(mia, "build unpublish Mia/moon"); d.isOpen("moon") {
		t.Errorf("mia/moon is open:\n%s", mia.heardText())
	}
}

func TestASweepSparesTheWorkThatALoginWaitsFor(t *testing.T) {
	d := newAuthor(t)
	d.addWork("moon", moonText(t))
	ann := d.create("Ann", "", world.NoShortcut)
	d.send(ann, "play mia/moon", "east")
	d.restart()
	d.slowDisk = true
	ann = d.join("Ann", "", world.NoShortcut)
	for d.world.LoadedWorks() == 0 {
		d.catchUpOnce()
	}
	d.wait(limit.WorkIdle)
	if d.catchUp(); !strings.Contains(ann.heardText(), "Supper floats by") {
		t.Errorf("Ann is not where she left off:\n%s", ann.heardText())
	}
}

// countingWorkshop counts the texts that are parsed.
type countingWorkshop struct {
	world.Workshop
	runs int
}

func (w *countingWorkshop) Run(_ record.PlayerID, _ int, work func()) error {
	w.runs++
	work()
	return nil
}

func TestSavingOneWorkDoesNotLoadAnotherAgain(t *testing.T) {
	d := newDriver(t, 1)
	mia, workshop := d.create("Mia", "", world.NoShortcut), &countingWorkshop{}
	d.world.UseWorkshop(workshop)
	d.changeWork("Mia", "broken", world.WriteDraft{Text: "rooms: ["})
	d.slowDisk = true
	d.send(mia, "build broken")
	for i := range 100 {
		d.askToChange("Mia", "moon", world.WriteDraft{Text: fmt.Sprint(i), Base: world.AnyRevision})
		d.catchUpOnce()
	}
	if d.catchUp(); workshop.runs != 1 {
		t.Errorf("a draft that was asked for once was parsed %d times", workshop.runs)
	}
}

// fillLargest publishes one more of the largest works than there is room to play.
func (d *driver) fillLargest() (names []string) {
	text := moonText(d.t)
	verdict, err := source.CheckWork("moon", text, nil)
	d.must(err)
	text += "#" + strings.Repeat("x", limit.WorkBytes-len(text)-1)
	for i := range limit.LoadedWorkBytes/limit.WorkBytes + 1 {
		names = append(names, fmt.Sprint("moon", i))
		d.order(world.AddWork{Author: "Mia", Name: names[i], Text: text, Verdict: verdict})
	}
	return names
}

func TestOnlyWorksWithPlayersInThemUseUpTheRoom(t *testing.T) {
	d := newAuthor(t)
	names, ann := d.fillLargest(), d.create("Ann", "", world.NoShortcut)
	for _, name := range names {
		d.send(ann, "play mia/"+name)
	}
	if strings.Contains(ann.heardText(), "has room for") {
		t.Error("one player filled the server by going from one work to the next")
	}
	d.hangUp(ann)
	d.wait(2 * limit.WorkIdle)

	var crowd []*session
	for i := range names {
		crowd = append(crowd, d.create(storetest.CrowdName(i), "", world.NoShortcut))
	}
	d.slowDisk = true
	for i, s := range crowd {
		d.send(s, "play mia/"+names[i])
	}
	d.catchUp()
	if last := crowd[len(crowd)-1]; d.world.LoadedWorks() != len(names)-1 || !strings.Contains(last.heardText(), "has room for") {
		t.Errorf("%d of %d that were asked for at once are loaded", d.world.LoadedWorks(), len(names))
	}
}

func TestARunGoesOnInAStartThatIsTheVillainsRoom(t *testing.T) {
	d := newAuthor(t)
	d.addWork("moon", "adventure: Den\nvillain: {name: Bear, room: Den}\nrooms:\n- {title: Den, items: [Pot], exits: {up: Wood}}\n- {title: Wood, exits: {down: Den}}\n")
	d.send(d.create("Ann", "", world.NoShortcut), "play mia/moon", "get pot")
	d.restart()
	ann := d.join("Ann", "", world.NoShortcut)
	if d.send(ann, "up", "down"); !strings.Contains(ann.heardText(), "You have won") {
		t.Errorf("Ann has lost what she found:\n%s", ann.heardText())
	}
}

func TestAPublishDoesNotOutlastRevoking(t *testing.T) {
	d := newAuthor(t)
	text, before := moonText(t), d.stored("Mia").Revoked
	work := d.changeWork("Mia", "moon", world.WriteDraft{Text: text}).Work
	verdict, err := source.CheckWork("moon", text, nil)
	d.must(err)
	d.order(world.RevokeKeys{Name: "Mia", Hash: "new"})
	publish := world.PublishDraft{Work: work.ID, Draft: work.Present(), Verdict: verdict, Revoked: &before}
	if done := d.changeWork("Mia", "moon", publish); done.Work.IsOpen() {
		t.Error("a check that began before the keys were revoked has published")
	}
	publish.Revoked = &d.stored("Mia").Revoked
	d.must(d.changeWork("Mia", "moon", publish).Err)
}
