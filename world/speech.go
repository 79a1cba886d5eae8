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
	w.speak(p, "say", w.place(p.room).players, `You say, "`+words+`"`, p.Name+` says, "`+words+`"`)
}

func (w *World) emote(p *player, deed string) {
	if deed == "" {
		w.say(p, teach(msg.Plain, "Emote what? `emote WAVES` shows everyone here your name, and then that."))
		return
	}
	w.speak(p, "emote", w.place(p.room).players, p.Name+" "+deed, p.Name+" "+deed)
}

func (w *World) shout(p *player, words string) {
	if words == "" {
		w.say(p, text("Shout what?"))
		return
	}
	w.speak(p, "shout", w.everyone.players, `You shout, "`+words+`"`, p.Name+` shouts, "`+words+`"`)
}

// speak words one line for p, and another for each listener who will hear p.
func (w *World) speak(p *player, channel string, listeners []*player, own, others string) {
	w.hear(p, newUtterance(channel, p, msg.Plain, own))
	heard := newUtterance(channel, p, msg.Name, others)
	for _, other := range listeners {
		if other != p && !other.ignores(p.ID) {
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
	w.listWhereabouts(p, players)
}

func (w *World) listWhereabouts(p *player, players []*player) {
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
