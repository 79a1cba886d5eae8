package world

import (
	"slices"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/record"
)

// showWinners lists the latest winners of the adventure that p is in.
func (t *traces) showWinners(p *player) {
	a := p.room.Adventure
	if a == nil || t.atlas.Solo {
		return
	}
	count := limit.WinnersShown + len(p.Ignoring)
	readFor(t.kernel, p, func(r Reader) ([]record.Winner, error) {
		winners, err := r.Winners(a.Name, count)
		if err != nil || !a.Annex || a.Prize != atlas.Lantern {
			return winners, err
		}
		early, err := r.EarlyWinners(count - len(winners))
		return append(winners, early...), err
	}, func(winners []record.Winner) {
		winners = slices.DeleteFunc(winners, func(w record.Winner) bool { return p.Ignores(w.Player) })
		if len(winners) == 0 {
			t.say(p, text("No winner has signed it yet."))
			return
		}
		t.say(p, msg.Text(msg.Title, "Those who "+feat(a)+", latest first:"))
		for _, w := range winners[:min(len(winners), limit.WinnersShown)] {
			entry := ", " + w.Latest.Format("2 Jan 2006") + ": " + counted(w.Wins, "win", "wins")
			if w.Moves > 0 {
				entry += either(w.Wins > 1, ", the best in ", ", in ") + counted(w.Moves, "move", "moves")
			}
			t.say(p, msg.Line{Hang: 4, Spans: []msg.Span{plain("  "), span(msg.Name, w.Name), plain(entry + ".")}})
		}
	})
}
