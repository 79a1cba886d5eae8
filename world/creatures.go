package world

import (
	"time"

	"barnmud/world/atlas"
	"barnmud/world/msg"
)

// creatures has the people of a builder's rooms, and the locals.
type creatures struct {
	*kernel
	errands *errands
	nouns   *nouns
	turns   *turns
	// ticking is true while a tick is set, and shown is the last that was announced.
	ticking bool
	shown   int64
}

// wanderTick is how long a wanderer stays in each room. Where it is follows from the
// clock alone, so all see the same and nothing is saved.
const wanderTick = 30 * time.Second

func roomAt(c *atlas.Creature, tick int64) *atlas.Room {
	return c.Wanders[(uint64(tick)+uint64(c.Wanders[0].Number))%uint64(len(c.Wanders))]
}

// here returns those in p's room.
func (cs *creatures) here(p *player) (present []*atlas.Creature) {
	for _, c := range p.room.Creatures {
		if cs.isIn(c, p.room) {
			present = append(present, c)
		}
	}
	return present
}

// isIn reports whether one of a room's creatures is there now, and starts the clock if it may come or go.
func (cs *creatures) isIn(c *atlas.Creature, room *atlas.Room) bool {
	if len(c.Wanders) == 0 {
		return true
	}
	cs.keepTicking()
	return roomAt(c, cs.shown) == room
}

func (cs *creatures) keepTicking() {
	if cs.ticking {
		return
	}
	cs.ticking, cs.shown = true, cs.now.UnixNano()/int64(wanderTick)
	cs.after(time.Unix(0, (cs.shown+1)*int64(wanderTick)).Sub(cs.now), cs.tick)
}

func (cs *creatures) tick() {
	before := cs.shown
	cs.ticking = false
	for _, p := range cs.everyone.players {
		for _, c := range p.room.Creatures {
			if len(c.Wanders) == 0 {
				continue
			}
			cs.keepTicking()
			if was, is := roomAt(c, before) == p.room, roomAt(c, cs.shown) == p.room; was != is && !cs.place(p.room).crowded() {
				cs.notify(p, line(span(msg.Name, titled(c.Name)), plain(either(is, " wanders in.", " wanders off."))))
				cs.touch(p)
			}
		}
	}
}

func (cs *creatures) names(p *player) (names []string) {
	for _, c := range cs.here(p) {
		names = append(names, c.Name)
	}
	return names
}

func (cs *creatures) show(p *player) {
	l := cs.newListing("Also here: ")
	for _, c := range p.room.Creatures {
		if cs.isIn(c, p.room) {
			l.add(msg.Span{Text: c.Name, Style: msg.Name, Command: "talk to " + c.Name})
		}
	}
	cs.sayListing(p, l)
}
