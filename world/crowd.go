package world

import (
	"barnmud/world/msg"
)

// crowd is a set of players in a repeatable order. Joining and leaving take
// the same time however large it is.
type crowd struct {
	players []*player
	kind    crowdKind
}

// crowdKind tells apart the two crowds that a player is in.
type crowdKind uint8

const (
	inPlace crowdKind = iota
	inWorld
	crowdKinds
)

func (c *crowd) add(p *player) {
	p.slots[c.kind] = int32(len(c.players))
	c.players = append(c.players, p)
}

func (c *crowd) remove(p *player) {
	slot, end := p.slots[c.kind], len(c.players)-1
	last := c.players[end]
	c.players[slot], last.slots[c.kind] = last, slot
	c.players[end], c.players = nil, c.players[:end]
}

// stepIn and stepOut add p to the crowd of p's room, and take p from it.
func (w *World) stepIn(p *player) {
	w.stir(p.room)
	w.place(p.room).add(p)
	w.touch(p)
	w.redrawMaps(p)
}

func (w *World) stepOut(p *player) {
	w.place(p.room).remove(p)
	w.stir(p.room)
}

// announce tells the others in p's place that p did something. In a crowd only
// p's party notices.
func (w *World) announce(p *player, order string) { w.announceExcept(p, nil, order) }

func (w *World) announceExcept(p, except *player, order string) {
	here := w.place(p.room)
	onlookers := here.players
	if here.crowded() {
		onlookers = p.mates()
	}
	if len(onlookers) < 2 {
		return
	}
	var m msg.Message = line(span(msg.Name, p.Name), plain(" "+order))
	for _, other := range onlookers {
		if other != p && other != except && other.room == p.room && !other.Ignores(p.ID) {
			w.notify(other, m)
		}
	}
}
