package world_test

import (
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"barnmud/world"
	"barnmud/world/limit"
	"barnmud/world/msg"
)

// crowdIn makes more players than one step deals with, all watching for facts.
func (d *driver) crowdIn(square int) (crowd []*session) {
	for i := range 2*limit.PlayersPerStep + 1 {
		s := d.connect()
		d.queueStart(square)
		login := world.Login{Session: s.id, Facts: true, Panels: true, Address: netip.MustParseAddr("192.0.2.7")}
		d.step(world.Create{Login: login, Name: fmt.Sprint("Extra", square, "-", i), Password: "hash"})
		crowd = append(crowd, s)
	}
	for _, s := range d.sessions {
		s.heard = nil
	}
	return crowd
}

func TestAReloadSendsEveryoneTheNewFacts(t *testing.T) {
	d := newDriver(t, 1)
	staying, displaced := d.crowdIn(5), d.crowdIn(6)
	d.slowDisk = true
	d.order(world.Reload{Atlas: editedAtlas(t, fstest.MapFS{}, "area: The Kingdom", "area: The Realm", "id: castle", "id: keep")})
	// One who types before their turn is told first.
	last := displaced[len(displaced)-1]
	d.send(last, "inventory")
	d.catchUp()
	for _, s := range slices.Concat(staying, displaced) {
		rooms, charts := heardOf[msg.Room](s), heardOf[msg.Chart](s)
		if len(rooms) == 0 || rooms[0].Area != "The Realm" || rooms[0].Name != "Village" || len(charts) == 0 || charts[0].Area != "The Realm" {
			t.Fatalf("session %d got %+v and %d maps", s.id, rooms, len(charts))
		}
		if told, want := strings.Count(s.heardText(), "The world has shifted"), slices.Contains(displaced, s); told > 1 || told == 1 != want {
			t.Fatalf("session %d was told %d times that it was moved", s.id, told)
		}
	}
	if !strings.HasPrefix(last.heardText(), "The world has shifted") {
		t.Errorf("the last saw %q", last.heardText())
	}
}

func TestABanOnACrowdClosesAllOfItInSlices(t *testing.T) {
	d := newDriver(t, 1)
	d.crowdIn(5)
	d.commits = nil
	admin := d.order(world.Ban{Target: world.Target{Range: netip.MustParsePrefix("192.0.2.0/24")}})
	if d.world.Online() != 0 || len(heardOf[msg.Result](admin)) != 1 || len(d.commits) != 3 {
		t.Errorf("%d are online after %d commits, and the admin heard %+v", d.world.Online(), len(d.commits), admin.heard)
	}
}

func TestALineOfRepeatsIsCutShort(t *testing.T) {
	d := newDriver(t, 1)
	ann := d.create("Ann", "", world.PlayBarn)
	d.queueRoll(5)
	d.send(ann, "enter")
	d.wait(time.Minute)
	d.send(ann, strings.Repeat("z,", 500))
	if heard := ann.heardText(); strings.Count(heard, "named that already") != limit.NamesPerLine-1 || !strings.Contains(heard, "went unheard") {
		t.Errorf("Ann saw:\n%s", heard)
	}
}

func TestACrowdIsShownOnlyAFloorThatIsSaved(t *testing.T) {
	d := newDriver(t, 1)
	crowd := d.crowdIn(5)
	ann, bob, cat, dan := crowd[0], crowd[1], crowd[2], crowd[3]
	name := func(s *session) string { return d.world.Body(s.id).Name }
	d.order(world.Grant{Name: name(ann), Thing: "silver chalice", Count: 3})
	d.send(ann, "drop chalice")
	d.send(cat, "invite "+name(dan))
	d.send(dan, "join")
	// These steps go round the driver, which gives each a commit of its own.
	pending := d.steps + 10
	for _, c := range []struct {
		who            *session
		commit, synced world.Commit
		typed, sees    string
		waits          bool
	}{
		{ann, pending, pending - 1, "drop chalice", "You drop", true},
		{bob, pending, pending - 1, "look", "You see: silver chalice\n", false},
		{cat, pending, pending - 1, "look", "You see: silver chalice (x2)\n", true},
		{ann, pending + 1, pending - 1, "drop chalice", "You drop", true},
		{bob, pending + 1, pending - 1, "look", "You see: silver chalice\n", false},
		{bob, pending + 2, pending, "look", "You see: silver chalice (x2)\n", false},
		{ann, pending + 2, pending, "look", "You see: silver chalice (x3)\n", true},
		{bob, pending + 2, pending + 1, "look", "You see: silver chalice (x3)\n", false},
	} {
		d.world.Synced(c.synced)
		effects, heard := d.world.Step(d.now, c.commit, world.Line{Session: c.who.id, Text: c.typed}), session{}
		for _, said := range effects.Say {
			heard.heard = append(heard.heard, said.Message)
		}
		if waits := len(effects.Save) > 0 || effects.Awaits > c.synced; waits != c.waits || !strings.Contains(heard.heardText(), c.sees) {
			t.Errorf("%s: %q waits: %v, and gives:\n%s", name(c.who), c.typed, waits, heard.heardText())
		}
	}
}
