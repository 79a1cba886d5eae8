package world

import (
	"cmp"
	"maps"
	"slices"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/record"
	"barnmud/world/source"
)

// loadedWork is a work that is a guest, for one use.
type loadedWork struct {
	work      record.Listing
	use       record.Use
	adventure *atlas.Adventure
	// from is the text that the adventure was made of. Only a draft that is being built keeps it.
	from record.Draft
	text string
	// weight is what it counts for against limit.LoadedWorkBytes.
	weight int
	// lair is the room of the villain that such a draft is without, or nil.
	lair    *atlas.Room
	villain string
	// awaited spares it one sweep, as a login that has waited for it is on its way in.
	awaited bool
}

const (
	errClosed Refusal = "That adventure is not open."
	errNoRoom Refusal = "As many adventures are being played as this server has room for. Try again in a few minutes."
)

// brokenDraft is the mistakes that keep a text from being loaded.
type brokenDraft struct{ source.Problems }

// loadedAs returns the work that an adventure, which may be nil, was made of, or nil.
func (k *kernel) loadedAs(a *atlas.Adventure) *loadedWork {
	if a == nil || !a.ByPlayer {
		return nil
	}
	return k.loaded[a.Name]
}

// isDraft reports whether an adventure is a work that is being built or tried.
func (k *kernel) isDraft(a *atlas.Adventure) bool {
	lw := k.loadedAs(a)
	return lw != nil && lw.use != record.Playing
}

func (k *kernel) isBeingBuilt(a *atlas.Adventure) bool {
	lw := k.loadedAs(a)
	return lw != nil && lw.use == record.Building
}

// load gives then a work as it is saved now, loading it if need be at asker's expense. If
// it has changed or closed, those who are in it are seen to first.
func (ws *works) load(asker record.PlayerID, id record.WorkID, use record.Use, then func(*loadedWork, error)) {
	name := id.Adventure(use)
	waiting, isLoading := ws.loads[name]
	if ws.loads[name] = append(waiting, then); !isLoading {
		ws.startLoad(asker, id, use)
	}
}

// startLoad serves those who wait now. Any who come later may know of a later change.
func (ws *works) startLoad(asker record.PlayerID, id record.WorkID, use record.Use) {
	name := id.Adventure(use)
	count := min(len(ws.loads[name]), limit.PlayersPerStep)
	finish := func(lw *loadedWork, err error) {
		for i := range count {
			ws.loads[name][i](lw, err)
		}
		if ws.loads[name] = ws.loads[name][count:]; len(ws.loads[name]) > 0 {
			ws.startLoad(0, id, use)
		} else {
			delete(ws.loads, name)
		}
	}
	have := cmp.Or(ws.loaded[name], &loadedWork{}).from
	read(ws.kernel, func(r Reader) (*loadedWork, error) { return readWork(r, id, use, have) }, func(lw *loadedWork, ok bool) {
		switch old := ws.loaded[name]; {
		case !ok:
			finish(nil, errUnreadable)
		case lw == nil:
			ws.replace(old, nil)
			finish(nil, errClosed)
		case lw.from == have:
			old.work = lw.work
			finish(old, nil)
		case old == nil && !ws.makeRoom(lw.from.Bytes):
			finish(nil, errNoRoom)
		default:
			ws.compile(asker, lw, finish)
		}
	})
}

// readWork returns nil if there is nothing to load. It leaves out a text that the world has already.
func readWork(r Reader, id record.WorkID, use record.Use, have record.Draft) (*loadedWork, error) {
	work, err := r.Work(id)
	if work == nil || use == record.Playing && !work.IsPublic() {
		return nil, err
	}
	lw := &loadedWork{work: *work, use: use, from: work.Present()}
	if use == record.Playing {
		lw.from = work.Open.Draft
	}
	if lw.from != have {
		lw.text, err = r.WorkText(id, lw.from.Text)
	}
	return lw, err
}

// makeRoom reports whether a work of some weight can be loaded, dropping the empty ones if need be.
func (ws *works) makeRoom(weight int) bool {
	fits := func() bool {
		total := weight
		for _, lw := range ws.loaded {
			total += lw.weight
		}
		return total <= limit.LoadedWorkBytes
	}
	if !fits() {
		ws.dropEmpty()
	}
	return fits()
}

func (ws *works) compile(asker record.PlayerID, lw *loadedWork, finish func(*loadedWork, error)) {
	workshop := ws.workshop
	compute(ws.kernel, func() (err error) {
		var problems source.Problems
		if err = workshop.Run(asker, len(lw.text), func() { problems = lw.compile() }); err == nil && lw.adventure == nil {
			err = brokenDraft{problems.Errors()}
		}
		return err
	}, func(err error) {
		switch old := ws.loaded[lw.work.ID.Adventure(lw.use)]; {
		case err != nil:
			finish(nil, err)
		case old == nil && !ws.makeRoom(lw.weight):
			// Only now is its weight known, and others may have been loaded meanwhile.
			finish(nil, errNoRoom)
		default:
			lw.awaited = old != nil && old.awaited
			ws.replace(old, lw)
			ws.keepSweeping()
			finish(lw, nil)
		}
	})
}

// compile runs off the world goroutine, before the world has lw.
func (lw *loadedWork) compile() source.Problems {
	a, problems := source.LoadWork(lw.work.ID.Adventure(lw.use), lw.text)
	if lw.adventure = a; a == nil {
		return problems
	}
	if lw.weight = source.WorkWeight(a, len(lw.text)); lw.use != record.Building {
		lw.text = ""
	}
	switch lw.use {
	case record.Trying:
	case record.Playing:
		a.Par = lw.work.Open.Par
	case record.Building:
		if a.Villain != nil {
			lw.lair, lw.villain = a.Villain.Room, cmp.Or(a.Villain.Name, "villain")
		}
		a.Villain, a.Goal = nil, nil
	}
	return problems
}

// replace puts one version of a work in place of another, with everyone in it. Either may be nil.
func (ws *works) replace(old, now *loadedWork) {
	if now != nil {
		ws.guests[now.adventure.Name], ws.loaded[now.adventure.Name] = now.adventure, now
	} else if old != nil {
		delete(ws.guests, old.adventure.Name)
		delete(ws.loaded, old.adventure.Name)
	}
	if old == nil {
		return
	}
	var players []*player
	for i, room := range old.adventure.Rooms {
		here := cmp.Or(ws.places[room], &place{}).players
		delete(ws.places, room)
		// A builder stays in a room whose title, and so whose id, has changed.
		if now != nil && now.use == record.Building && ws.room(room.ID) == nil {
			to := now.adventure.Start
			if len(now.adventure.Rooms) == len(old.adventure.Rooms) {
				to = now.adventure.Rooms[i]
			}
			for _, p := range here {
				p.Room = to.ID
				ws.changed(p)
			}
		}
		ws.reloads.resettle(uprooted{players: here})
		players = append(players, here...)
	}
	ws.inSlices(players, func(p *player) { ws.tellReplaced(p, old, now) }, func() {})
}

func (ws *works) tellReplaced(p *player, old, now *loadedWork) {
	if ws.touch(p); now == nil && p.displaced {
		p.displaced = false
		ws.changed(p)
		ws.notify(p, msg.Text(msg.Question, old.work.Path()+" has been closed, so you are back where you set out from."))
		ws.sight.showPlace(p)
		return
	}
	if !ws.reloads.catchUp(p) {
		ws.facts.sendRoom(p)
	}
	if ws.checkAccess(p) {
		ws.adventures.checkVersion(p)
	}
}

// refresh brings a work up to date with the store, if it is loaded or on its way for a use.
// One that is on its way may have been read before the change.
func (ws *works) refresh(id record.WorkID, use record.Use) {
	lw := ws.loaded[id.Adventure(use)]
	if _, isLoading := ws.loads[id.Adventure(use)]; lw == nil && !isLoading {
		return
	}
	// What is open must follow its author at once, however busy they have been.
	var asker record.PlayerID
	if lw != nil && use != record.Playing {
		asker = lw.work.Author
	}
	ws.load(asker, id, use, func(*loadedWork, error) {})
}

func (ws *works) refreshWork(id record.WorkID) {
	for _, use := range []record.Use{record.Playing, record.Building, record.Trying} {
		ws.refresh(id, use)
	}
}

// refreshAuthor follows a change to a character's name or standing, or its end.
func (ws *works) refreshAuthor(author record.PlayerID) {
	// One that is not loaded yet could be anyone's.
	names := slices.DeleteFunc(slices.Collect(maps.Keys(ws.loads)), func(name string) bool { return ws.loaded[name] != nil })
	for name, lw := range ws.loaded {
		if lw.work.Author == author {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	// An online player's record is saved only as the step ends, which is before any read.
	for _, name := range names {
		ws.refresh(record.WorkOf(name))
	}
}

func (ws *works) keepSweeping() {
	if ws.sweeping || len(ws.loaded) == 0 {
		return
	}
	ws.sweeping = true
	ws.after(limit.WorkIdle, func() {
		ws.sweeping = false
		ws.dropEmpty()
		for _, lw := range ws.loaded {
			lw.awaited = false
		}
		ws.keepSweeping()
	})
}

// dropEmpty unloads the works that nobody is in or waits for.
func (ws *works) dropEmpty() {
	for name, lw := range ws.loaded {
		if _, isLoading := ws.loads[name]; !isLoading && !lw.awaited {
			if ws.dismissGuest(lw.adventure); ws.guests[name] == nil {
				delete(ws.loaded, name)
			}
		}
	}
}

// loadForLogin loads the work that a character stands in, and keeps it until they have come in.
func (ws *works) loadForLogin(c *record.Character, then func()) {
	id, use := record.WorkOf(string(c.Room))
	ws.load(0, id, use, func(lw *loadedWork, _ error) {
		if lw != nil {
			lw.awaited = true
		}
		then()
	})
}

// isAwaitedBy reports whether a character stands in a work that must be loaded before they can come in.
func (ws *works) isAwaitedBy(c *record.Character) bool {
	id, use := record.WorkOf(string(c.Room))
	return id != 0 && ws.loaded[id.Adventure(use)] == nil
}
