package solve

import (
	"slices"

	"barnmud/world/atlas"
	"barnmud/world/rules"
)

// game is an adventure with its moves listed. It never changes once it is made.
type game struct {
	*atlas.Adventure
	// moves are those of each room, by its index.
	moves [][]*move
	// lying are the items that lie in some room. Only for those does being gone matter.
	lying set
	holds memory
	// meter is nil, but in a game that one search has to itself.
	meter *meter
}

// move is a command that may count as a move. One of exit, item and command is set.
type move struct {
	id      int
	room    *atlas.Room
	exit    *atlas.Exit
	item    *atlas.Item
	command *atlas.Command
	// steps is what trying it costs.
	steps int
}

// position is a room, and a state: a bit for each fact that is true, and after those
// a bit for each item that is gone.
type position struct {
	room  *atlas.Room
	state set
}

func newGame(a *atlas.Adventure) *game {
	g := &game{Adventure: a, holds: memoryFor(a), moves: make([][]*move, len(a.Rooms))}
	g.lying = g.newState()
	arriving := make([]int, len(a.Rooms))
	for i, room := range a.Rooms {
		arriving[i] = countNames(room.Entering, nil)
	}
	if a.Villain != nil {
		arriving[a.Villain.Room.Index] += len(a.Villain.Needs)
	}
	id := 0
	for i, room := range a.Rooms {
		add := func(m move, names int) {
			m.id, m.room, m.steps = id, room, 1+(names+len(g.lying))/4
			g.moves[i] = append(g.moves[i], &m)
			id++
		}
		for _, item := range room.Items {
			g.lying.add(item.Index)
			add(move{item: item}, len(item.Needs)+len(item.Unless))
		}
		for _, command := range commands(room) {
			if slices.ContainsFunc(command.Rules, acts) {
				add(move{command: command}, countNames(command.Rules, arriving))
			}
		}
		for _, exit := range room.Exits {
			add(move{exit: exit}, len(exit.Needs)+len(exit.Unless)+arriving[exit.To.Index])
		}
	}
	return g
}

// countNames counts what trying some rules may have to look at.
func countNames(list []*atlas.Rule, arriving []int) (count int) {
	for _, r := range list {
		count += 1 + len(r.Needs) + len(r.Unless) + len(r.Take) + len(r.Give) + len(r.Clear) + len(r.Set)
		if r.Move != nil && arriving != nil {
			count += arriving[r.Move.Index]
		}
	}
	return count
}

// commands returns a room's actions, and the topics of the creatures that stay there.
func commands(room *atlas.Room) []*atlas.Command {
	all := slices.Clip(room.Actions)
	for _, creature := range room.Creatures {
		if len(creature.Wanders) == 0 {
			all = append(all, creature.Topics...)
		}
	}
	return all
}

// acts reports whether a rule does more than say.
func acts(r *atlas.Rule) bool {
	return len(r.Take)+len(r.Give)+len(r.Clear)+len(r.Set) > 0 || r.Move != nil || r.End != nil
}

func gains(r *atlas.Rule) []*atlas.Fact  { return slices.Concat(r.Give, r.Set) }
func losses(r *atlas.Rule) []*atlas.Fact { return slices.Concat(r.Take, r.Clear) }
func loses(r *atlas.Rule) bool           { return r.End != nil && !r.End.Won }

func (g *game) newState() set { return newSet(2 * len(g.Facts)) }

func (g *game) start() position { return position{g.Start, g.newState()} }

func (g *game) isLair(room *atlas.Room) bool { return g.Villain != nil && g.Villain.Room == room }

func (g *game) meetsGoal(state set) bool { return g.Goal != nil && state.hasAll(g.Goal.Needs) }

func (m *move) String() string {
	switch {
	case m.exit != nil:
		return m.exit.Way.String()
	case m.item != nil:
		return "get " + m.item.Name
	}
	return m.command.Typed
}

func typed(way []*move) (lines []string) {
	for _, m := range way {
		lines = append(lines, m.String())
	}
	return lines
}

// outcome is what came of trying a move.
type outcome uint8

const (
	refused outcome = iota
	moved
	won
	lost
)

// player tries moves with the evaluator, and is its rules.State.
type player struct {
	*game
	// state and turn are as the last try left them. Until a try changes the state,
	// it is the caller's own, and after that it is scratch.
	state, scratch set
	turn           rules.Turn
	// kept, if set, are facts that this player never loses.
	kept set
	// steps is the work left.
	steps      int
	successors []successor
}

func (g *game) newPlayer(steps int) *player {
	p := &player{game: g, scratch: g.newState(), steps: steps}
	p.turn.State = p
	return p
}

func (p *player) Has(f *atlas.Fact) bool  { return p.state.has(f.Index) }
func (p *player) Gone(f *atlas.Fact) bool { return p.state.has(len(p.Facts) + f.Index) }

func (p *player) Put(f *atlas.Fact, has, gone bool) {
	if !p.turn.Changed {
		copy(p.scratch, p.state)
		p.state = p.scratch
	}
	switch {
	case has:
		p.state.add(f.Index)
		p.state.remove(len(p.Facts) + f.Index)
	case p.kept == nil || !p.kept.has(f.Index):
		p.state.remove(f.Index)
		if gone && p.lying.has(f.Index) {
			p.state.add(len(p.Facts) + f.Index)
		}
	}
}

func (p *player) tired() bool { return p.steps < 0 }

// try makes a move from a state, which it leaves as it was.
func (p *player) try(state set, m *move) outcome { return p.tryIn(m.room, state, m) }

func (p *player) tryIn(room *atlas.Room, state set, m *move) outcome {
	p.steps -= m.steps
	p.meter.spend(m.steps)
	p.state, p.turn.Room, p.turn.End = state, room, nil
	p.turn.Moved, p.turn.Changed, p.turn.ByVillain = false, false, false
	switch {
	case m.exit != nil:
		p.turn.Walk(m.exit)
	case m.item != nil:
		p.turn.Get(m.item)
	default:
		p.turn.Do(m.command.Rules)
	}
	if p.turn.Changed && p.Goal != nil {
		p.steps -= len(p.Goal.Needs) / 16
	}
	switch {
	case !p.turn.Moved:
		return refused
	case p.turn.End == nil:
		return moved
	case p.turn.End.Won:
		return won
	}
	return lost
}

// reached returns the position after the last try, to keep.
func (p *player) reached() position {
	if p.turn.Changed {
		return position{p.turn.Room, slices.Clone(p.state)}
	}
	return position{p.turn.Room, p.state}
}

// replay plays a way by the true rules, until the run ends. It returns the commands
// that were moves, the position before each, and how the last came out.
func (g *game) replay(at position, way []*move) (made []*move, before []position, last outcome) {
	p := g.newPlayer(0)
	for _, m := range way {
		if m.room != at.room {
			return nil, nil, refused
		}
		if result := p.try(at.state, m); result != refused {
			made, before, last, at = append(made, m), append(before, at), result, p.reached()
			if result != moved {
				break
			}
		}
	}
	return made, before, last
}

// destinations returns the rooms that a move might lead to.
func (m *move) destinations() (rooms []*atlas.Room) {
	if m.exit != nil {
		return []*atlas.Room{m.exit.To}
	}
	if m.command != nil {
		for _, r := range m.command.Rules {
			if r.Move != nil {
				rooms = append(rooms, r.Move)
			}
		}
	}
	return rooms
}
