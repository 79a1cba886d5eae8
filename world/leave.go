package world

import "barnmud/world/msg"

// Leave says that a session has ended, however that came about.
type Leave struct{ Session SessionID }

func (in Leave) apply(w *World) {
	if p := w.bySession[in.Session]; p != nil {
		w.announce(p, "fades into the mist.")
		w.logOut(p)
	}
}

// Shutdown saves every player, ahead of the server's end.
type Shutdown struct{}

func (Shutdown) apply(w *World) {
	for len(w.everyone.players) > 0 {
		p := w.everyone.players[len(w.everyone.players)-1]
		w.endScroll(p)
		w.logOut(p)
	}
}

func (w *World) quit(p *player, _ string) {
	w.dismiss(p, "The mist closes behind you. All is saved. Farewell.")
}

// dismiss takes p out of the world and closes their connection.
func (w *World) dismiss(p *player, farewell string) {
	w.sendAway(p, farewell)
	w.announce(p, "fades into the mist.")
	w.logOut(p)
}

func (w *World) sendAway(p *player, farewell string) {
	w.endScroll(p)
	w.say(p, text(farewell))
	w.say(p, msg.Close{})
}

func (w *World) logOut(p *player) {
	if p.Ordeal.Stage == StageRolled && p.Ordeal.Roll == trapRoll {
		// The name joins the roll even if its owner never comes back.
		w.endLife(p, CauseBarn)
	}
	p.LastSeen = w.timestamp()
	w.changed(p)
	w.remove(p)
}

func (w *World) remove(p *player) {
	p.gone = true
	w.place(p.room).remove(p)
	w.everyone.remove(p)
	delete(w.bySession, p.session)
	delete(w.byName, p.key)
}
