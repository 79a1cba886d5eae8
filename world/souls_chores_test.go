package world_test

import (
	"bytes"
	"math"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"barnmud/store"
	"barnmud/store/upkeep"
	"barnmud/world"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/record"
)

const manySouls = 2*limit.SoulsPerCommit + 1

// withManySouls returns a world in which Ann has more souls than a commit changes.
func withManySouls(t *testing.T) *driver {
	d := newDriver(t, 1)
	d.hangUp(d.create("Ann", "", world.NoShortcut))
	var changes []record.Change
	for id := range record.SoulID(manySouls) {
		changes = append(changes, record.AddSoul{Soul: record.Soul{ID: id + 1, Player: 1, Name: "Ann", Cause: record.CauseBarn, LastWords: "Oh"}})
	}
	d.must(d.store.Commit(changes))
	d.crash()
	return d
}

func (d *driver) countSouls(counts func(record.Soul) bool) (count int) {
	for soul, err := range d.store.Souls("") {
		if d.must(err); counts(soul) {
			count++
		}
	}
	return count
}

func (d *driver) expectSound() {
	d.t.Helper()
	if problems, err := upkeep.Check(d.t.Context(), d.store, nil); err != nil || len(problems) > 0 {
		d.t.Fatal(problems, err)
	}
}

func TestAChangeToManySoulsIsAllOrNothingWhereverACrashFalls(t *testing.T) {
	list := slices.Repeat([]string{"Old Tom"}, limit.StagedPerCommit+1)
	for name, c := range map[string]struct {
		order   world.Order
		changed func(record.Soul) bool
		all     int
	}{
		"rename": {world.Rename{Name: "Ann", To: "Bea"}, func(s record.Soul) bool { return s.Name == "Bea" }, manySouls},
		"delete": {world.Delete{Name: "Ann"}, func(s record.Soul) bool { return s.Name+s.LastWords == "" }, manySouls},
		"hide":   {world.Hide{Name: "Ann", Names: true, Hidden: true}, func(s record.Soul) bool { return s.NameHidden }, manySouls},
		"import": {world.ImportSouls{Names: list}, func(s record.Soul) bool { return s.Name == "Old Tom" }, len(list)},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			outcomes := map[int]bool{}
			for _, turns := range []int{0, 1, 2, 3, 4, 5, 6, 7, 8, math.MaxInt} {
				d := withManySouls(t)
				d.slowDisk = true
				admin := d.order(c.order)
				for ; turns > 0 && len(d.backlog) > 0; turns-- {
					d.catchUpOnce()
				}
				told := len(admin.heard) > 0
				if changed := d.countSouls(c.changed); told && changed != c.all || !told && turns > 0 {
					t.Fatalf("the admin heard %+v with %d souls changed", admin.heard, changed)
				}
				d.expectSound()
				d.crash()
				changed := d.countSouls(c.changed)
				if outcomes[changed] = true; changed != 0 && changed != c.all {
					t.Fatalf("%d of %d souls are changed", changed, c.all)
				}
				d.expectSound()
			}
			if len(outcomes) != 2 {
				t.Errorf("the crashes left only %v", outcomes)
			}
		})
	}
}

func TestChoresKeepTheirOrderAmongDeathsAndOtherOrders(t *testing.T) {
	d := withManySouls(t)
	bob := d.create("Bob", "", world.PlayBarn)
	d.queueRoll(6)
	d.send(bob, "enter")
	d.slowDisk = true
	list := world.ImportSouls{Names: slices.Repeat([]string{"Old Tom"}, manySouls)}
	orders := []*session{d.order(list), d.order(world.Rename{Name: "Ann", To: "Bea"})}
	twice := d.order(list)
	for d.stored("Bea") == nil {
		d.catchUpOnce()
	}
	d.wait(time.Minute)
	orders = append(orders, d.order(world.Rename{Name: "Bea", To: "Cat"}))
	d.catchUp()
	for _, admin := range orders {
		if verdict := heardOf[msg.Result](admin); len(verdict) != 1 || verdict[0].Failed {
			t.Errorf("an admin heard %+v", verdict)
		}
	}
	late := d.order(list)
	if !heardOf[msg.Result](twice)[0].Failed || !heardOf[msg.Result](late)[0].Failed {
		t.Errorf("the same list again got %+v and %+v", twice.heard, late.heard)
	}
	for name, want := range map[string]int{"Cat": manySouls, "Old Tom": manySouls, "Bob": 1} {
		if got := d.countSouls(func(s record.Soul) bool { return s.Name == name }); got != want {
			t.Errorf("%d souls are named %s, want %d", got, name, want)
		}
	}
	d.expectSound()
}

func TestAnExportTakenDuringAChoreFinishesIt(t *testing.T) {
	d := withManySouls(t)
	d.must(d.store.Commit([]record.Change{
		record.DeleteCharacter{Player: 1}, record.StageSouls{Names: []string{"Old Tom"}, First: true}, record.AcceptSouls{Lost: d.now},
	}))
	var export bytes.Buffer
	d.must(upkeep.Export(t.Context(), d.store, &export, nil))
	d.must(d.store.Close())
	path := filepath.Join(t.TempDir(), store.FileName)
	_, err := upkeep.Import(t.Context(), path, &export, nil)
	d.must(err)
	d.boot(path)
	if named := d.countSouls(func(s record.Soul) bool { return s.Name != "" }); named != 1 {
		t.Errorf("%d souls have names, want only Old Tom", named)
	}
}
