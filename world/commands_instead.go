package world

import "barnmud/world/msg"

// forward performs the verb with a name, and reports whether the world has it. It is not
// parsed again, so no builder's phrase can catch it.
func (c *commands) forward(p *player, name, args string) bool {
	v := c.verbs.byWord[name]
	if v != nil {
		c.perform(p, v, args)
	}
	return v != nil
}

// runInstead runs a whole command in place of the one that was typed. An errand or a
// builder's action may answer it.
func (c *commands) runInstead(p *player, command string) {
	if !c.errands.attempt(p, command) {
		v, args, s := c.verbs.parse(command)
		c.execute(p, command, v, args, s)
	}
}

// takeAs is runInstead that tells p so, which also teaches the command.
func (c *commands) takeAs(p *player, command string) {
	c.say(p, takenAs(command))
	c.runInstead(p, command)
}

// offerNearest is takeAs for a command that may not be what was wanted.
func (c *commands) offerNearest(p *player, command string) {
	c.say(p, nearestIs(command))
	c.runInstead(p, command)
}

func takenAs(command string) msg.Line {
	return named(teach(msg.Faint, "(Taking that as `{name}`.)"), command)
}

func nearestIs(command string) msg.Line {
	return named(teach(msg.Faint, "(The nearest that the game can come to that is `{name}`.)"), command)
}
