package world

import (
	"cmp"
	"slices"
	"time"

	"barnmud/world/atlas"
	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/record"
)

const (
	// mostHaunts is how many souls are kept in memory to be seen.
	mostHaunts = 30
	// hauntsInSight is how many of them one place names.
	hauntsInSight = 3
	// Every driftTick, driftersPerTick of them take a turn to move or whisper.
	driftTick       = 15 * time.Second
	driftersPerTick = 3
)

// haunt is the newest wandering soul of one of the names most lately lost.
// Where it has drifted to is not saved.
type haunt struct {
	folded naming.Folded
	soul   record.Soul
	room   *atlas.Room
	// savedIn is the commit of the soul's latest change.
	savedIn Commit
}

// chooseHaunts picks the haunts from souls, which are newest first. It touches no
// world, so that a read may call it.
func chooseHaunts(souls []record.Soul) []*haunt {
	var chosen []*haunt
	for _, soul := range souls {
		sameName := func(h *haunt) bool { return h.soul.Name == soul.Name }
		if len(chosen) < mostHaunts && soul.Wandering() && !slices.ContainsFunc(chosen, sameName) {
			chosen = withOlder(chosen, &haunt{folded: naming.Fold(soul.Name), soul: soul})
		}
	}
	return chosen
}

// withOlder appends those of the older haunts that are of new names, and fit.
func withOlder(haunts []*haunt, older ...*haunt) []*haunt {
	for _, h := range older {
		if len(haunts) < mostHaunts && !slices.ContainsFunc(haunts, func(newer *haunt) bool { return newer.folded == h.folded }) {
			haunts = append(haunts, h)
		}
	}
	return haunts
}

// raiseHaunts sets the haunts. Each stays where it had drifted to, if it can.
func (w *World) raiseHaunts(haunts []*haunt) {
	for _, h := range haunts {
		room := w.atlas.DarkWood
		if h.soul.Cause == record.CauseGhost {
			room = w.atlas.LivingRoom
		}
		if old := w.hauntOf(h.soul.ID); old != nil {
			room = cmp.Or(w.atlas.Room(old.room.ID), room)
			// Its last words may have come since it was read.
			h.soul.LastWords, h.savedIn = old.soul.LastWords, old.savedIn
		}
		h.room = room
	}
	w.haunts = haunts
	// The church offers them for release.
	w.stir(w.atlas.Church)
}

// rereadHaunts brings the haunts into line with souls changed in the store.
func (w *World) rereadHaunts(then func()) {
	newest := w.lastSoul
	read(w, func(a Reader) ([]*haunt, error) {
		souls, err := a.RecentSouls()
		return chooseHaunts(souls), err
	}, func(stored []*haunt, ok bool) {
		if ok {
			since := slices.DeleteFunc(slices.Clone(w.haunts), func(h *haunt) bool { return h.soul.ID <= newest })
			haunts := withOlder(since, stored...)
			slices.SortFunc(haunts, func(a, b *haunt) int { return cmp.Compare(b.soul.ID, a.soul.ID) })
			w.raiseHaunts(haunts)
		}
		then()
	})
}

func (w *World) addHaunt(soul record.Soul) {
	if soul.Wandering() {
		w.raiseHaunts(withOlder([]*haunt{{folded: naming.Fold(soul.Name), soul: soul, savedIn: w.commit}}, w.haunts...))
	}
}

func (w *World) hauntOf(id record.SoulID) *haunt {
	if i := slices.IndexFunc(w.haunts, func(h *haunt) bool { return h.soul.ID == id }); i >= 0 {
		return w.haunts[i]
	}
	return nil
}

func (w *World) dropHaunt(id record.SoulID) {
	w.haunts = slices.DeleteFunc(w.haunts, func(h *haunt) bool { return h.soul.ID == id })
}

// hauntsOf returns the souls seen in a room: those that have drifted there, and
// in haunted places others too, as a soul need not be in one place only. The
// newest gather at the barn and in the wood, and the house shares out the rest.
func (w *World) hauntsOf(room *atlas.Room) []*haunt {
	var seen []*haunt
	see := func(h *haunt) {
		if len(seen) < hauntsInSight && !slices.Contains(seen, h) {
			w.reveal(h.savedIn)
			seen = append(seen, h)
		}
	}
	for _, h := range w.haunts {
		if h.room == room {
			see(h)
		}
	}
	if room.InHouse || room == w.atlas.Barn || room == w.atlas.DarkWood {
		first := hauntsInSight * max(0, slices.Index(w.atlas.House, room))
		for i := range min(hauntsInSight, len(w.haunts)) {
			see(w.haunts[(first+i)%len(w.haunts)])
		}
	}
	return seen
}

func (w *World) showHaunts(p *player) {
	seen := w.hauntsOf(p.room)
	l := newListing("Lost souls: ", len(seen))
	for _, h := range seen {
		l.add(msg.Span{Text: h.soul.Name, Style: msg.Soul, Command: "look " + h.soul.Name})
	}
	w.sayListing(p, l)
}

func hauntNames(w *World, _ *player) []string {
	names := make([]string, len(w.haunts))
	for i, h := range w.haunts {
		names[i] = h.soul.Name
	}
	return names
}

// keepDrifting sets the next tick, while there are souls and anyone to see them.
func (w *World) keepDrifting() {
	if w.drifting || len(w.haunts) == 0 || w.Online() == 0 {
		return
	}
	w.drifting = true
	w.after(driftTick, func() {
		w.drifting = false
		for range min(driftersPerTick, len(w.haunts)) {
			w.drifts++
			w.drift(w.haunts[w.drifts%len(w.haunts)])
		}
	})
}

// drift moves a soul one way, or lets it linger if there is no such way. It
// leaves the dice alone, so that a seed's rolls do not depend on the clock.
func (w *World) drift(h *haunt) {
	d := atlas.Directions[scatter(uint64(h.soul.ID), uint64(w.drifts))%4]
	if to := h.room.Exits[d]; to != nil && to != w.atlas.Basement {
		w.haunting(h, aside("The soul of "+h.soul.Name+" drifts away "+d.String()+"."))
		h.room = to
		w.haunting(h, aside("The soul of "+h.soul.Name+" drifts in from the "+d.Opposite().String()+"."))
	}
	if words := h.soul.ShownWords(); words != "" {
		w.haunting(h, msg.Text(msg.Verse, "The soul of "+h.soul.Name+` whispers, "`+words+`"`))
	}
}

func (w *World) haunting(h *haunt, m msg.Message) {
	w.reveal(h.savedIn)
	if here := w.place(h.room); !here.crowded() {
		for _, p := range here.players {
			if !p.Ignores(h.soul.Player) {
				w.notify(p, m)
			}
		}
	}
}

// scatter mixes two numbers into one that looks random (SplitMix64).
func scatter(a, b uint64) uint64 {
	x := (a<<32 ^ b) + 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
