package world

import "barnmud/world/msg"

// errands has the unfinished business of wandering souls.
type errands struct {
	*kernel
	commands *commands
	nouns    *nouns
	souls    *souls
	standing *standing
	talk     *talk
	things   *things
	traces   *traces
}

// errandState is what errands keeps of a player who is online.
type errandState struct{}

func (e *errands) verbs() []verb { return nil }

// hear answers "talk to" a soul in sight.
func (e *errands) hear(p *player, soul object) {
	e.say(p, about(teach(msg.Plain, "Its lips move, and no sound comes. `look {name}` tells its story."), soul))
}

// offer answers the giving of something to a soul in sight, and reports whether it has.
func (e *errands) offer(*player, object, string) bool { return false }

// arrive is called once p has walked or travelled into a room, and been shown it.
func (e *errands) arrive(*player) {}

// showOpen adds to the journal.
func (e *errands) showOpen(*player) {}

// showKeepsakes adds to the inventory.
func (e *errands) showKeepsakes(*player) {}
