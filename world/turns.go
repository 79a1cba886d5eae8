package world

import (
	"slices"

	"barnmud/world/atlas"
	"barnmud/world/msg"
	"barnmud/world/rules"
)

// turns plays builders' rules through the evaluator, and tells what they do.
type turns struct {
	*kernel
	adventures *adventures
	creatures  *creatures
	journal    *journal
	moves      *moves
	nouns      *nouns
	replies    *replies
	things     *things
	sight      *sight
	// idle is the last turn's narrator, for the next to use. It is nil during a turn,
	// as one may lead to another.
	idle *narrator
}

// narrator is the rules.Listener for one player's turn.
type narrator struct {
	*turns
	p      *player
	turn   rules.Turn
	before belongings
	// leaving is what onlookers are told if the turn walks p away.
	leaving string
	// audience are those who share p's run, and hear what is said as it changes.
	audience []*player
	heard    []overheard
}

// overheard is a builder's text for a teammate. It is faint if they are in another room.
type overheard struct {
	by    *player
	style msg.Style
	prose atlas.Text
}

// take runs one move in a room, which is p's own or where p is bound, and all that
// follows from it. It returns what move does.
func (t *turns) take(p *player, in *atlas.Room, leaving string, move func(*rules.Turn) bool) bool {
	from := p.room
	t.adventures.regroup(p)
	team := teammates(p)
	teller := t.idle
	if t.idle = nil; teller == nil {
		teller = &narrator{turns: t}
	}
	defer func() { *teller, t.idle = narrator{turns: t, before: teller.before}, teller }()
	teller.p, teller.leaving, teller.audience = p, leaving, team
	teller.turn = rules.Turn{State: p.stateIn(in), Listener: teller, Room: in}
	turn := &teller.turn
	teller.before.copyFrom(p)
	done := move(turn)
	t.journal.notice(p, teller.before)
	if turn.Changed {
		t.changed(p)
	}
	if turn.Moved {
		p.nudged = false
		if in.Adventure != nil {
			p.Moves++
			t.noteMove(p)
		}
	}
	if p.room.Adventure == from.Adventure {
		t.adventures.shareTurn(p, team, turn)
	}
	// What changes the run happens once, so the team must not miss it.
	for _, o := range teller.heard {
		if turn.Changed {
			t.sayText(o.by, o.style, o.prose)
		}
	}
	switch {
	case turn.End != nil && p.room.Adventure != nil:
		t.adventures.end(p, turn)
	case p.room != from:
		t.moves.arrive(p)
		t.adventures.gather(p)
	}
	return done
}

func (n *narrator) Say(prose atlas.Text) {
	n.sayText(n.p, msg.Plain, prose)
	n.keepForTeam(prose)
}

// keepForTeam keeps some words for p's teammates.
func (n *narrator) keepForTeam(prose atlas.Text) {
	for _, mate := range n.audience {
		if mate.room == n.p.room {
			n.heard = append(n.heard, overheard{mate, msg.Plain, prose})
		} else if !mate.Ignores(n.p.ID) {
			n.heard = append(n.heard, overheard{mate, msg.Faint, prose})
		}
	}
}

func (n *narrator) Arrive(room *atlas.Room, by *atlas.Exit) {
	if by != nil {
		n.relocate(n.p, room, n.leaving, arrivals[by.Way])
	} else {
		n.say(n.p, blank)
		n.relocate(n.p, room, "is gone.", "is suddenly here.")
	}
	n.sight.showArrival(n.p)
}

func (n *narrator) PickUp(item *atlas.Item) {
	p := n.p
	n.say(p, line(plain("You pick up "+the(item.Name)), span(msg.Item, item.Name), plain(".")))
	n.announce(p, "picks up "+the(item.Name)+item.Name+".")
	n.hint(p, hintItem)
	n.tellIfReady(item.Fact)
}

// tellIfReady follows the last item that a villain needs, however it was come by.
func (n *narrator) tellIfReady(gained *atlas.Fact) {
	if a := n.p.room.Adventure; a != nil && a.Words.Ready != "" && a.Villain != nil &&
		slices.Contains(a.Villain.Needs, gained) && len(missing(n.p, a.Villain)) == 0 {
		n.sayStory(n.p, msg.Text(msg.Good, a.Words.Ready))
	}
}

func (n *narrator) Take(item *atlas.Fact) { n.tellOf("You no longer have ", item) }

func (n *narrator) Give(item *atlas.Fact) {
	n.tellOf("You now have ", item)
	n.tellIfReady(item)
}

func (n *narrator) tellOf(news string, item *atlas.Fact) {
	n.say(n.p, line(span(msg.Faint, news+the(item.Name)), span(msg.Item, item.Name), span(msg.Faint, ".")))
}

// do applies a command's rules, and never leaves the player with no answer.
func (t *turns) do(p *player, c *atlas.Command) {
	t.take(p, p.room, "", func(turn *rules.Turn) bool {
		said := len(t.effects.Say)
		if turn.Obey(c); len(t.effects.Say) == said && turn.End == nil {
			t.say(p, text(either(turn.Moved, "Done.", "Nothing happens.")))
		}
		return true
	})
}
