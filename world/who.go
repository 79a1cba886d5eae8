package world

import (
	"net/netip"
	"time"

	"barnmud/world/msg"
)

// mostWho keeps the list of who is playing to a few screens.
const mostWho = 50

func (w *World) who(p *player, _ string) {
	players := w.everyone.players
	w.say(p, msg.Text(msg.Title, counted(len(players), "player is", "players are")+" abroad tonight:"))
	w.listWhereabouts(p, players)
}

func (w *World) listWhereabouts(p *player, players []*player) {
	for _, other := range players[:min(len(players), mostWho)] {
		w.reveal(other.namedIn)
		w.say(p, msg.Line{Hang: 4, Spans: []msg.Span{
			plain("  "), span(msg.Name, other.Name), span(msg.Faint, " - "+other.room.Title),
		}})
	}
	if more := len(players) - mostWho; more > 0 {
		w.say(p, aside("  and "+counted(more, "other", "others")))
	}
}

// Presence is what admins are told of a player who is online.
type Presence struct {
	Name    string     `json:"name"`
	Room    string     `json:"room"`
	Health  int        `json:"health"`
	Address netip.Addr `json:"address"`
	Since   time.Time  `json:"since"`
}

// Who lists the players who are online. It changes nothing.
func (w *World) Who() []Presence {
	all := make([]Presence, len(w.everyone.players))
	for i, p := range w.everyone.players {
		all[i] = Presence{p.Name, p.room.Title, p.Health, p.address, p.since}
	}
	return all
}
