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

// here returns those in p's room, and starts the clock if any may come or go.
func (cs *creatures) here(p *player) (present []*atlas.Creature) {
	for _, c := range p.room.Creatures {
		if len(c.Wanders) > 0 {
			cs.keepTicking()
		}
		if len(c.Wanders) == 0 || roomAt(c, cs.shown) == p.room {
			present = append(present, c)
		}
	}
	return present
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
	l := newListing("Also here: ", 2)
	for _, name := range cs.names(p) {
		l.add(msg.Span{Text: name, Style: msg.Name, Command: "talk to " + name})
	}
	cs.sayListing(p, l)
}
