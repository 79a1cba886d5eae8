package world

import (
	"net/netip"
	"time"

	"barnmud/world/limit"
	"barnmud/world/msg"
)

// mostWho keeps the list of who is playing to a few screens.
const mostWho = 50

func (w *World) sayVerb(p *player, words string) {
	if words == "" {
		w.say(p, text("Say what?"))
		return
	}
	w.hear(p, newUtterance("say", p, msg.Plain, `You say, "`+words+`"`))
	heard := newUtterance("say", p, msg.Name, p.Name+` says, "`+words+`"`)
	for _, other := range w.place(p.room).players {
		if other != p {
			w.hear(other, heard)
		}
	}
}

func (w *World) talk(p *player, _ string) {
	if len(p.room.Talk) == 0 {
		w.say(p, teach(msg.Plain, "There are no locals here. Try the Village, or `say WORDS` to other players."))
	}
	for _, paragraph := range p.room.Talk {
		w.say(p, text(paragraph))
	}
}

func (w *World) who(p *player, _ string) {
	players := w.everyone.players
	w.say(p, msg.Text(msg.Title, counted(len(players), "player is", "players are")+" abroad tonight:"))
	for _, other := range players[:min(len(players), mostWho)] {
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
		all[i] = Presence{p.Name, p.room.Title, p.Health, p.address, p.LastSeen}
	}
	return all
}

func (w *World) report(p *player, words string) {
	switch {
	case words == "":
		w.say(p, teach(msg.Plain, "Report what? `report WORDS` goes to the admins, and to nobody else."))
	case !p.Reported.take(w.today(), limit.ReportsPerDay):
		w.say(p, text("You have sent "+counted(limit.ReportsPerDay, "report", "reports")+" today, which is the limit."))
	default:
		w.changed(p)
		w.save(AddReport{Report{Time: w.timestamp(), From: p.Name, Room: p.Room, Text: words}})
		w.say(p, text("Thank you. Your report is with the admins."))
	}
}
