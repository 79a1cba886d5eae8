package world

import (
	"slices"

	"barnmud/world/atlas"
	"barnmud/world/msg"
	"barnmud/world/record"
)

// facts keeps clients' gauges, maps and panels up to date.
type facts struct {
	*kernel
	commands  *commands
	creatures *creatures
	moves     *moves
	shop      *shop
	sight     *sight
	souls     *souls
	things    *things
}

// toldFacts are what a watching player was last sent.
type toldFacts struct {
	vitals         msg.Vitals
	exits          msg.Exits
	players        msg.Players
	carried, lying []msg.Stack
	// panels is true if the map and the offers are wanted, and chartStale if the
	// map is due.
	panels, chartStale bool
	offers             msg.Offers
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

// Watch asks for facts to be sent from now on, starting with all of them. It is
// not answered by a prompt.
type Watch struct{ Session SessionID }

func (in Watch) apply(w *World) {
	if p := w.bySession[in.Session]; p != nil && p.told == nil {
		p.told = &toldFacts{}
		w.facts.sendRoom(p)
		w.touch(p)
	}
}

func (f *facts) sendRoom(p *player) {
	if p.told == nil {
		return
	}
	p.told.exits = f.exitNumbers(p)
	room := msg.Room{Number: p.room.Number, Name: p.room.Title, Area: p.room.Area, Exits: p.told.exits}
	if at := p.room.At; at != nil {
		room.Coords = &msg.Coords{X: at.X, Y: -at.Y, Z: at.Floor}
	}
	f.say(p, room)
	// Clients clear what they know of a room when they are sent one.
	p.told.players, p.told.lying, p.told.chartStale = msg.Players{}, nil, true
}

func (f *facts) exitNumbers(p *player) (exits msg.Exits) {
	fields := [len(atlas.Directions)]*int{
		&exits.North, &exits.East, &exits.South, &exits.West,
		&exits.Northeast, &exits.Southeast, &exits.Southwest, &exits.Northwest, &exits.Up, &exits.Down,
	}
	for _, exit := range f.exitsFor(p, p.room) {
		*fields[exit.Way] = exit.To.Number
	}
	return exits
}

// sendFacts tells a watching player whatever has changed.
func (f *facts) sendFacts(p *player) {
	told := p.told
	// A hidden way may have opened, and a lock may have come off the map.
	if p.savedIn == f.commit && slices.ContainsFunc(p.room.Exits, (*atlas.Exit).IsSet) {
		if told.chartStale = true; told.exits != f.exitNumbers(p) {
			f.sendRoom(p)
		}
	}
	if vitals := (msg.Vitals{HP: p.shownHealth(), MaxHP: record.MaxHealth}); told.vitals != vitals {
		told.vitals = vitals
		f.say(p, vitals)
	}
	if names, more := f.sight.neighbours(p, []string{}); told.players.Names == nil || more != told.players.More || !slices.Equal(names, told.players.Names) {
		told.players = msg.Players{Names: names, More: more}
		f.say(p, told.players)
	}
	if told.panels {
		if offers := f.offers(p); !offers.Equal(told.offers) {
			told.offers = offers
			f.say(p, offers)
		}
	}
	if told.panels && told.chartStale {
		told.chartStale = false
		f.say(p, msg.Chart{Map: f.sight.mapAround(p)})
	}
	f.sendItems(p, msg.Lying, &told.lying, stacks(itemNames(lyingItems(p)), f.things.inSight(p)))
	carried := stacks(p.heldItems(), p.Treasure)
	if p.Lantern {
		carried = append(carried, msg.Stack{Name: atlas.Lantern, Count: 1})
	}
	f.sendItems(p, msg.Carried, &told.carried, carried)
}

func (f *facts) sendItems(p *player, where msg.Location, told *[]msg.Stack, now []msg.Stack) {
	if *told == nil || !slices.Equal(*told, now) {
		*told = now
		f.say(p, msg.Items{Location: where, Items: now})
	}
}
