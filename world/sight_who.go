package world

import (
	"net/netip"
	"time"

	"barnmud/world/limit"
	"barnmud/world/msg"
)

func (s *sight) who(p *player, _ string) {
	players := s.everyone.players
	s.say(p, msg.Text(msg.Title, counted(len(players), "player is", "players are")+" abroad tonight:"))
	s.listWhereabouts(p, players)
}

func (s *sight) listWhereabouts(p *player, players []*player) {
	for _, other := range players[:min(len(players), limit.Who)] {
		s.reveal(other.namedIn)
		where := " - " + s.placeSeenBy(p, other.room)
		if other.afk {
			where += " (afk" + s.afkNoteFor(p, other) + ")"
		}
		spans := []msg.Span{plain("  "), span(msg.Name, other.Name)}
		if title := other.Title(); title != "" {
			spans = append(spans, plain(afterName(title)))
		}
		s.say(p, msg.Line{Hang: 4, Spans: append(spans, span(msg.Faint, where+wearingBriefly(other)))})
	}
	if more := len(players) - limit.Who; more > 0 {
		s.say(p, aside("  and "+counted(more, "other", "others")))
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
