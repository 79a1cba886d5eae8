package world

import "barnmud/world/msg"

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
