package world

import "barnmud/world/atlas"

// Visit takes a player into an adventure that is in no atlas or store. It is answered as a Line is.
type Visit struct {
	Session   SessionID
	Adventure *atlas.Adventure
}

func (in Visit) apply(w *World) {
	w.guests[in.Adventure.Name] = in.Adventure
	w.adventures.start(w.answering(in.Session), in.Adventure)
}

// CommandsIn returns the commands that a line of a session's would be cut into, and runs none.
func (w *World) CommandsIn(session SessionID, typed string) (commands []string) {
	p := *w.bySession[session]
	p.typingState = typingState{budget: 60, queue: []queued{{typed, asTyped}}}
	for len(p.queue) > 0 {
		commands = append(commands, w.commands.firstCommand(&p, p.pop()))
	}
	return commands
}
