package world

import (
	"slices"
	"time"

	"barnmud/world/content"
	"barnmud/world/msg"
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
	key  NameKey
	soul Soul
	room *content.Room
}

// raiseHaunts sets the haunts from souls, which are newest first.
func (w *World) raiseHaunts(souls []Soul) {
	before := w.haunts
	w.haunts = nil
	for _, soul := range slices.Backward(souls) {
		w.addHaunt(soul)
	}
	for _, old := range before {
		if h := w.hauntOf(old.soul.ID); h != nil && w.atlas.Room(old.room.ID) != nil {
			h.room = w.atlas.Room(old.room.ID)
		}
	}
}

// rereadHaunts brings the haunts into line with souls changed in the store.
func (w *World) rereadHaunts(then func()) {
	read(w, Archive.RecentSouls, func(stored []Soul) {
		var since []Soul
		for _, h := range w.haunts {
			if len(stored) == 0 || h.soul.ID > stored[0].ID {
				since = append(since, h.soul)
			}
		}
		w.raiseHaunts(append(since, stored...))
		then()
	})
}

func (w *World) addHaunt(soul Soul) {
	if !soul.Wandering() {
		return
	}
	h := &haunt{key: KeyOf(soul.Name), soul: soul, room: w.atlas.DarkWood}
	if soul.Cause == CauseGhost {
		h.room = w.atlas.LivingRoom
	}
	w.haunts = slices.DeleteFunc(w.haunts, func(old *haunt) bool { return old.key == h.key })
	w.haunts = slices.Insert(w.haunts[:min(len(w.haunts), mostHaunts-1)], 0, h)
}

func (w *World) hauntOf(id SoulID) *haunt {
	if i := slices.IndexFunc(w.haunts, func(h *haunt) bool { return h.soul.ID == id }); i >= 0 {
		return w.haunts[i]
	}
	return nil
}

func (w *World) dropHaunt(id SoulID) {
	w.haunts = slices.DeleteFunc(w.haunts, func(h *haunt) bool { return h.soul.ID == id })
}

// hauntsOf returns the souls seen in a room: those that have drifted there, and
// in haunted places others too, as a soul need not be in one place only. The
// newest gather at the barn and in the wood, and the house shares out the rest.
func (w *World) hauntsOf(room *content.Room) []*haunt {
	var seen []*haunt
	see := func(h *haunt) {
		if len(seen) < hauntsInSight && !slices.Contains(seen, h) {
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
	d := content.Directions[scatter(uint64(h.soul.ID), uint64(w.drifts))%4]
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
	if here := w.place(h.room); !here.crowded() {
		for _, p := range here.players {
			if !p.ignores(h.soul.Player) {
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
