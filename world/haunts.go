package world

import (
	"slices"

	"barnmud/world/content"
	"barnmud/world/msg"
)

const (
	// mostHaunts is how many souls are kept in memory to be seen.
	mostHaunts = 30
	// hauntsInSight is how many of them one place names.
	hauntsInSight = 3
)

// haunt is the newest soul of one of the names most lately lost.
type haunt struct {
	key  NameKey
	soul Soul
}

// raiseHaunts sets the haunts from souls, which are newest first.
func (w *World) raiseHaunts(souls []Soul) {
	w.haunts = nil
	for _, soul := range slices.Backward(souls) {
		w.addHaunt(soul)
	}
}

// rereadHaunts brings the haunts into line with souls changed in the store.
func (w *World) rereadHaunts(then func()) {
	read(w, Archive.Saved, func(saved Saved) {
		var since []Soul
		for _, h := range w.haunts {
			if h.soul.ID > saved.LastSoul {
				since = append(since, h.soul)
			}
		}
		w.raiseHaunts(append(since, saved.Souls...))
		then()
	})
}

func (w *World) addHaunt(soul Soul) {
	if soul.Nameless() {
		return
	}
	h := &haunt{key: KeyOf(soul.Name), soul: soul}
	w.haunts = slices.DeleteFunc(w.haunts, func(old *haunt) bool { return old.key == h.key })
	w.haunts = slices.Insert(w.haunts[:min(len(w.haunts), mostHaunts-1)], 0, h)
}

// hauntsOf returns the souls seen in a room. The newest gather at the barn and
// in the wood, and each room of the house has its share of the rest.
func (w *World) hauntsOf(room *content.Room) []*haunt {
	first := 0
	switch {
	case room.InHouse:
		first = hauntsInSight * slices.Index(w.atlas.House, room)
	case room != w.atlas.Barn && room != w.atlas.DarkWood:
		return nil
	}
	seen := make([]*haunt, min(hauntsInSight, len(w.haunts)))
	for i := range seen {
		seen[i] = w.haunts[(first+i)%len(w.haunts)]
	}
	return seen
}

func (w *World) showHaunts(p *player) {
	seen := w.hauntsOf(p.room)
	l := newListing("Lost souls: ", len(seen))
	for _, h := range seen {
		l.add(span(msg.Soul, h.soul.Name))
	}
	w.sayListing(p, l)
}
