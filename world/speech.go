package world

import (
	"barnmud/world/msg"
)

func (w *World) sayVerb(p *player, words string) {
	if words == "" {
		w.say(p, text("Say what?"))
		return
	}
	w.speak(p, "say", w.place(p.room).players, `You say, "`+words+`"`, p.Name+` says, "`+words+`"`)
}

func (w *World) emote(p *player, order string) {
	if order == "" {
		w.say(p, teach(msg.Plain, "Emote what? `emote WAVES` shows everyone here your name, and then that."))
		return
	}
	w.speak(p, "emote", w.place(p.room).players, p.Name+" "+order, p.Name+" "+order)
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
		if other != p && !other.Ignores(p.ID) {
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
