// Package solvetest makes adventures from seeds, for tests and benchmarks.
package solvetest

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"barnmud/world/atlas"
	"barnmud/world/record"
)

type maker struct {
	*atlas.Adventure
	*rand.Rand
	flags []*atlas.Fact
	// wild is how many rules in a hundred take, clear, move or end, or have an unless.
	wild    int
	phrases int
}

func newMaker(seed uint64, rooms int) *maker {
	m := &maker{Adventure: &atlas.Adventure{Name: "sample", Title: "Sample", Version: "1"}, Rand: rand.New(rand.NewPCG(seed, 1))}
	for i := range rooms {
		m.Rooms = append(m.Rooms, &atlas.Room{
			ID: record.RoomID(fmt.Sprint("sample/room-", i)), Number: i + 1, Index: i, Adventure: m.Adventure, Title: fmt.Sprint("Room ", i), Area: m.Title,
		})
	}
	m.Start = m.Rooms[0]
	return m
}

func (m *maker) chance(percent int) bool { return m.IntN(100) < percent }

func one[T any](m *maker, from []T) T { return from[m.IntN(len(from))] }

// some returns a few of the facts: at least one by a chance, and else none.
func (m *maker) some(from []*atlas.Fact, percent int) (facts []*atlas.Fact) {
	for ; len(from) > 0 && m.chance(percent); percent = 25 {
		if f := one(m, from); !slices.Contains(facts, f) {
			facts = append(facts, f)
		}
	}
	return facts
}

func (m *maker) fact(name string, isItem bool) *atlas.Fact {
	f := &atlas.Fact{Name: fmt.Sprint(name, len(m.Facts)), Index: len(m.Facts), IsItem: isItem}
	m.Facts = append(m.Facts, f)
	return f
}

// item makes an item that lies in a room, or nowhere if that is nil.
func (m *maker) item(room *atlas.Room) *atlas.Item {
	item := &atlas.Item{Fact: m.fact("Thing", true)}
	m.Items = append(m.Items, item)
	if room != nil {
		room.Items = append(room.Items, item)
	}
	return item
}

func (m *maker) itemFacts() []*atlas.Fact { return m.Facts[:len(m.Items):len(m.Items)] }

// exit adds one in the first direction that is free, if any is.
func (m *maker) exit(from, to *atlas.Room, c atlas.Condition) *atlas.Exit {
	exit := &atlas.Exit{Way: atlas.Direction(len(from.Exits)), To: to, Condition: c}
	if len(from.Exits) < len(atlas.Directions) {
		from.Exits = append(from.Exits, exit)
	}
	return exit
}

func (m *maker) action(room *atlas.Room, rules ...*atlas.Rule) {
	m.phrases++
	phrase := fmt.Sprint("pull lever", m.phrases)
	room.Actions = append(room.Actions, &atlas.Command{Phrase: phrase, Typed: phrase, Rules: rules})
}

// Small returns an adventure of a few rooms, which may use every kind of rule, and may
// well be unwinnable.
func Small(seed uint64) *atlas.Adventure {
	m := newMaker(seed, 2+int(seed%6))
	m.wild = one(m, []int{0, 5, 15, 30})
	for range 1 + m.IntN(4) {
		if room := one(m, m.Rooms); m.chance(85) {
			m.item(room)
		} else {
			m.item(nil)
		}
	}
	for range m.IntN(4) {
		m.flags = append(m.flags, m.fact("flag", false))
	}
	for _, item := range m.Items {
		item.Condition = m.condition(12)
	}
	m.joinRooms()
	for range m.IntN(7) {
		m.addRules(one(m, m.Rooms))
	}
	needs := m.some(m.Facts, 100)
	if m.chance(50) {
		needs = m.itemFacts()
	}
	switch kind := m.IntN(10); {
	case kind < 5:
		m.Villain = &atlas.Villain{Name: "Robot", Room: m.Rooms[len(m.Rooms)-1], Needs: needs, Win: "It stops.", Lose: "It does not stop."}
		if kind == 0 {
			m.Goal = &atlas.Goal{Needs: m.some(m.Facts, 100), Win: "That will do."}
		}
	case kind < 8:
		m.Goal = &atlas.Goal{Needs: needs, Win: "That is all."}
	default:
		m.action(one(m, m.Rooms), &atlas.Rule{Condition: atlas.Condition{Needs: needs}, End: &atlas.Ending{Won: true, Text: "Done."}})
	}
	return m.Adventure
}

func (m *maker) condition(percent int) atlas.Condition {
	return atlas.Condition{Needs: m.some(m.Facts, percent), Unless: m.some(m.Facts, m.wild*percent/40)}
}

func (m *maker) joinRooms() {
	for i, room := range m.Rooms[1:] {
		from, c := one(m, m.Rooms[:i+1]), m.condition(20)
		m.exit(from, room, c).Hidden = c.IsSet() && m.chance(30)
		if m.chance(50) {
			c = m.condition(20)
		}
		if m.chance(88) {
			m.exit(room, from, c)
		}
	}
	for range m.IntN(4) {
		m.exit(one(m, m.Rooms), one(m, m.Rooms), m.condition(30))
	}
}

func (m *maker) addRules(room *atlas.Room) {
	kind := m.IntN(10)
	var rules []*atlas.Rule
	for len(rules) == 0 || m.chance(30) {
		rules = append(rules, m.rule(kind >= 3))
	}
	name := fmt.Sprint("sexton", len(room.Creatures))
	topic := func(rules ...*atlas.Rule) []*atlas.Command {
		return []*atlas.Command{{Phrase: "bells", Typed: "ask " + name + " about bells", Rules: rules}}
	}
	switch {
	case kind < 3:
		room.Entering = append(room.Entering, rules...)
	case kind < 5:
		room.Creatures = append(room.Creatures, &atlas.Creature{Name: name, Topics: topic(rules...)})
	case kind == 5 && m.chance(30):
		room.Creatures = append(room.Creatures, &atlas.Creature{Name: name, Topics: topic(&atlas.Rule{Say: "Hush."}), Wanders: []*atlas.Room{room}})
	default:
		m.action(room, rules...)
		if m.chance(15) {
			m.action(room, rules[0])
		}
	}
}

func (m *maker) rule(mayMove bool) *atlas.Rule {
	r := &atlas.Rule{Condition: m.condition(45), Say: "Click."}
	r.Give, r.Set = m.some(m.itemFacts(), 30), m.some(m.flags, 60)
	r.Take, r.Clear = m.some(m.itemFacts(), m.wild), m.some(m.flags, m.wild)
	// The commonest idioms: a rule that is for once only, and a key that is spent.
	if gains := slices.Concat(r.Give, r.Set); len(gains) > 0 && m.chance(25) {
		r.Unless = []*atlas.Fact{one(m, gains)}
	}
	if len(r.Needs) > 0 && r.Needs[0].IsItem && m.chance(35) {
		r.Take = r.Needs[:1]
	}
	if m.chance(30) {
		r.Else = "Nothing happens."
	}
	switch {
	case mayMove && m.chance(5+m.wild):
		r.Move = one(m, m.Rooms)
	case m.chance(5 + m.wild/2):
		r.End = &atlas.Ending{Won: r.IsSet() && m.chance(50), Text: "The end."}
	}
	return r
}

// Maze is the shape of an adventure with two-way exits and locked doors, in which the
// villain needs every item, and which can be won.
type Maze struct {
	Rooms, Items int
	// Doors is how many of the items open one. Every other door is locked on both sides.
	Doors int
	// Loops are extra passages, which pass no door.
	Loops int
	// Spent is how many of the doors take their key, and are opened by a command.
	Spent int
}

// Make builds the maze. Rooms lie deeper as their index grows.
func (z Maze) Make(seed uint64) *atlas.Adventure {
	m := newMaker(seed, z.Rooms)
	halls, lair := m.Rooms[:z.Rooms-1], m.Rooms[z.Rooms-1]
	doors := map[int]*atlas.Item{}
	for i := range z.Items {
		depth := len(halls)
		if i < z.Doors {
			depth = (i + 1) * len(halls) / (z.Doors + 1)
		}
		if item := m.item(one(m, halls[:depth])); i < z.Doors {
			doors[depth] = item
		}
	}
	m.Villain = &atlas.Villain{Name: "Robot", Room: lair, Needs: slices.Clone(m.itemFacts()[z.Spent:])}
	zones := make([]int, z.Rooms)
	for i := 1; i < z.Rooms; i++ {
		room, from := m.Rooms[i], one(m, m.Rooms[max(i-8, 0):i])
		var there, back atlas.Condition
		zones[i] = zones[from.Index]
		if key := doors[i]; key != nil {
			there.Needs, zones[i] = []*atlas.Fact{key.Fact}, i
			if key.Index < z.Spent {
				open := []*atlas.Fact{m.fact("open", false)}
				m.action(from, &atlas.Rule{Condition: there, Take: there.Needs, Set: open})
				there.Needs = open
			}
			if key.Index%2 == 0 {
				back = there
			}
		}
		m.exit(from, room, there)
		m.exit(room, from, back)
	}
	for range z.Loops {
		from := one(m, halls)
		near := slices.DeleteFunc(slices.Clone(halls), func(r *atlas.Room) bool { return zones[r.Index] != zones[from.Index] || r == from || len(r.Exits) > 6 })
		if len(near) > 0 && len(from.Exits) <= 6 {
			to := one(m, near)
			m.exit(from, to, atlas.Condition{})
			m.exit(to, from, atlas.Condition{})
		}
	}
	return m.Adventure
}
