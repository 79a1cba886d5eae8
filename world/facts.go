package world

import (
	"slices"

	"barnmud/world/atlas"
	"barnmud/world/msg"
	"barnmud/world/record"
)

// Watch asks for facts to be sent from now on, starting with all of them. It is
// not answered by a prompt.
type Watch struct{ Session SessionID }

func (in Watch) apply(w *World) {
	if p := w.bySession[in.Session]; p != nil && p.told == nil {
		p.told = &facts{}
		w.sendRoom(p)
		w.touch(p)
	}
}

// facts are what a watching player was last sent.
type facts struct {
	health         int
	players        msg.Players
	carried, lying []msg.Stack
	// panels is true if the map and the offers are wanted, and chartStale if the
	// map is due.
	panels, chartStale bool
	offers             msg.Offers
}

func (p *player) hasPanels() bool { return p.told != nil && p.told.panels }

func (w *World) sendRoom(p *player) {
	if p.told == nil {
		return
	}
	number := func(d atlas.Direction) int {
		if to := p.room.Exits[d]; to != nil {
			return to.Number
		}
		return 0
	}
	room := msg.Room{Number: p.room.Number, Name: p.room.Title, Area: p.room.Area, Exits: msg.Exits{
		North: number(atlas.North), East: number(atlas.East), South: number(atlas.South), West: number(atlas.West),
	}}
	if at := p.room.At; at != nil {
		room.Coords = &msg.Coords{X: at.X, Y: -at.Y, Z: at.Floor}
	}
	w.say(p, room)
	// Clients clear what they know of a room when they are sent one.
	p.told.players, p.told.lying, p.told.chartStale = msg.Players{}, nil, true
}

// sendFacts tells a watching player whatever has changed.
func (w *World) sendFacts(p *player) {
	told := p.told
	if told.health != p.Health {
		told.health = p.Health
		w.say(p, msg.Vitals{HP: p.Health, MaxHP: record.MaxHealth})
	}
	if names, more := w.neighbours(p, []string{}); told.players.Names == nil || more != told.players.More || !slices.Equal(names, told.players.Names) {
		told.players = msg.Players{Names: names, More: more}
		w.say(p, told.players)
	}
	if told.panels {
		if offers := w.offers(p); !offers.Equal(told.offers) {
			told.offers = offers
			w.say(p, offers)
		}
	}
	if told.panels && told.chartStale {
		told.chartStale = false
		w.say(p, msg.Chart{Map: w.chart(p)})
	}
	w.sendItems(p, msg.Lying, &told.lying, stacks(itemNames(lyingItems(p)), w.inSight(p.room)))
	carried := stacks(p.Items, p.Treasure)
	if p.Lantern {
		carried = append(carried, msg.Stack{Name: lantern, Count: 1})
	}
	w.sendItems(p, msg.Carried, &told.carried, carried)
}

func (w *World) sendItems(p *player, where msg.Location, told *[]msg.Stack, now []msg.Stack) {
	if *told == nil || !slices.Equal(*told, now) {
		*told = now
		w.say(p, msg.Items{Location: where, Items: now})
	}
}

func stacks(items []string, treasure record.Piles) []msg.Stack {
	all := make([]msg.Stack, 0, len(items)+len(treasure))
	for _, name := range items {
		all = append(all, msg.Stack{Name: name, Count: 1})
	}
	for _, pile := range treasure {
		all = append(all, msg.Stack(pile))
	}
	return all
}

// stir has the facts of everyone in a room checked at the end of this step,
// unless it is too crowded.
func (w *World) stir(room *atlas.Room) {
	if here := w.place(room); !here.crowded() {
		for _, p := range here.players {
			if p.told != nil {
				w.touch(p)
			}
		}
	}
}

// redrawMaps has the maps of p's party show where each of them is now.
func (w *World) redrawMaps(p *player) {
	for _, mate := range p.mates() {
		if mate.told != nil {
			mate.told.chartStale = true
			w.touch(mate)
		}
	}
}

// utterance is one line of talk as one listener gets it.
type utterance struct{ line, fact msg.Message }

func newUtterance(channel string, talker *player, style msg.Style, said string) utterance {
	// One span, so that no colour code splits the phrase that triggers match.
	return utterance{msg.Text(style, said), msg.Channel{Channel: channel, Talker: talker.Name, Text: said}}
}

func (w *World) hear(p *player, u utterance) {
	w.notify(p, u.line)
	if p.told != nil {
		w.notify(p, u.fact)
	}
}
