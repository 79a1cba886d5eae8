package world

import (
	"slices"

	"barnmud/world/msg"
	"barnmud/world/record"
)

// Leave says that a session has ended, however that came about.
type Leave struct{ Session SessionID }

func (in Leave) apply(w *World) {
	delete(w.arriving, in.Session)
	if p := w.bySession[in.Session]; p != nil {
		w.fadeAway(p)
	}
}

// Shutdown saves every player, ahead of the server's end.
type Shutdown struct{}

func (Shutdown) apply(w *World) {
	for _, p := range slices.Clone(w.everyone.players) {
		w.endScroll(p)
		w.claimDoomed(p)
		w.changed(p)
		w.remove(p)
	}
}

// SignOut is quit, at any moment. It is not answered by a prompt.
type SignOut struct{ Session SessionID }

func (in SignOut) apply(w *World) {
	if p := w.bySession[in.Session]; p != nil {
		w.quit(p, "")
	}
}

func (w *World) quit(p *player, _ string) {
	p.EndTokens(record.EndedBySignOut, 0)
	w.sendAway(p, "The mist closes behind you. All is saved. Farewell.", msg.Close{SignedOut: true})
	w.fadeAway(p)
}

// dismiss takes p out of the world and closes their connection.
func (w *World) dismiss(p *player, farewell string) {
	w.sendAway(p, farewell, msg.Close{})
	w.fadeAway(p)
}

func (w *World) sendAway(p *player, farewell string, end msg.Close) {
	w.endScroll(p)
	w.say(p, text(farewell))
	w.say(p, end)
}

// fadeAway logs p out in the sight of others, from wherever a 6 leaves them.
func (w *World) fadeAway(p *player) {
	w.claimDoomed(p)
	w.announce(p, "fades into the mist.")
	w.changed(p)
	w.remove(p)
}

// claimDoomed puts a name on the roll even if its owner never comes back.
func (w *World) claimDoomed(p *player) {
	if p.Pending.Doomed() {
		w.endLife(p, record.CauseBarn)
	}
}

func (w *World) remove(p *player) {
	p.gone, p.invitedBy = true, nil
	w.leaveParty(p)
	w.stepOut(p)
	w.everyone.remove(p)
	delete(w.bySession, p.session)
	delete(w.byName, p.folded)
}
