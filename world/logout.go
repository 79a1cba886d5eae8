package world

import (
	"slices"

	"barnmud/world/msg"
	"barnmud/world/record"
)

// Leave says that a session has ended, however that came about.
type Leave struct{ Session SessionID }

func (in Leave) apply(w *World) {
	delete(w.logins.arriving, in.Session)
	if p := w.bySession[in.Session]; p != nil {
		w.logins.logOut(p)
	}
}

// Shutdown saves every player, ahead of the server's end. They stay in their parties.
type Shutdown struct{}

func (Shutdown) apply(w *World) {
	for _, p := range slices.Clone(w.everyone.players) {
		w.barn.endScroll(p)
		w.lives.claimDoomed(p)
		w.changed(p)
		w.logins.remove(p)
	}
	clear(w.parties.byID)
}

// SignOut is quit, at any moment. It is not answered by a prompt.
type SignOut struct{ Session SessionID }

func (in SignOut) apply(w *World) {
	if p := w.bySession[in.Session]; p != nil {
		w.logins.quit(p, "")
	}
}

func (l *logins) quit(p *player, _ string) {
	p.EndTokens(record.EndedBySignOut, 0)
	l.sendAway(p, "The mist closes behind you. All is saved. Farewell.", msg.Close{SignedOut: true})
	l.logOut(p)
}

// dismiss takes p out of the world and closes their connection.
func (l *logins) dismiss(p *player, farewell string) {
	l.sendAway(p, farewell, msg.Close{})
	l.logOut(p)
}

func (l *logins) sendAway(p *player, farewell string, end msg.Close) {
	l.barn.endScroll(p)
	l.say(p, text(farewell))
	l.say(p, end)
}

// logOut logs p out in the sight of others, from wherever a 6 leaves them.
func (l *logins) logOut(p *player) {
	l.lives.claimDoomed(p)
	l.announce(p, "fades into the mist.")
	l.changed(p)
	former := l.parties.leave(p)
	l.remove(p)
	l.works.checkAccessOfAll(former)
}

func (l *logins) remove(p *player) {
	p.gone, p.invitedBy = true, nil
	l.noteTry(p, false)
	l.errands.part(p)
	l.stepOut(p)
	l.everyone.remove(p)
	delete(l.bySession, p.session)
	delete(l.byName, p.folded)
}
