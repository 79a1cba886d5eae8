package world

import (
	"slices"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/record"
	"barnmud/world/rules"
)

// offers lists what p could click without being refused.
func (f *facts) offers(p *player) msg.Offers {
	switch stage := p.Pending.Stage; {
	case stage == record.StageRolled || p.scrolling:
		return msg.Offers{Waiting: true}
	case stage == record.StageLastWords:
		return msg.Offers{Question: "Any last words?", Dead: true, Actions: []msg.Action{{Label: "keep silent"}}}
	case stage == record.StageRecall:
		return msg.Offers{Question: "What do you remember?", Actions: []msg.Action{{Label: "that is all"}}}
	}
	offers := msg.Offers{Verbs: vocabulary.linked, Scope: p.linkScope()}
	for _, name := range f.creatures.names(p) {
		offers.Creatures = append(offers.Creatures, msg.Action{Label: name, Command: "talk to " + name})
	}
	for _, link := range f.souls.links(p) {
		offers.Souls = append(offers.Souls, msg.Action{Label: link.Text, Command: link.Command})
	}
	action := func(command string) {
		if !callsOnPower(command) {
			offers.Actions = append(offers.Actions, msg.Action{Label: command, Command: command})
		}
	}
	offer := func(works bool, command string) {
		if works && !callsOnPower(command) {
			offers.Commands = append(offers.Commands, command)
		}
	}
	offer(p.party != nil, "part")
	offer(p.Party.Leader != 0, "unfollow")
	for _, host := range p.invitedBy {
		offer(!host.gone && (p.party == nil || p.party != host.party), "join "+host.Name)
	}
	if f.inBarn(p) {
		again := p.Pending.Stage == record.StageAgain
		offers.Question = either(again, "Play again or leave?", "Enter or leave?")
		offer(again, "enter")
		action(either(again, "again", "enter"))
		action("leave")
		return offers
	}
	offers.Commands = append(offers.Commands, f.moves.exitNames(p)...)
	for _, name := range append(itemNames(lyingItems(p)), f.things.inSight(p).Names()...) {
		offer(true, "get "+name)
	}
	for _, d := range f.atlas.Destinations {
		offer(d.Room != p.room && !p.inOwnWorld(), "travel "+d.Name)
	}
	for _, c := range p.room.Actions {
		offer(p.nudged, c.Typed)
	}
	for _, c := range append(usesAtHand(p), unread(p)...) {
		action(c.Typed)
	}
	offer(p.room.Adventure != nil, "restart")
	offers.Staples = f.staples(p)
	if offers.Verbs = vocabulary.linkedAbroad; p.room.Adventure != nil {
		action("hint")
		action("leave")
	}
	offers.Commands = append(offers.Commands, f.shop.affordable(p)...)
	if f.atShop(p) {
		action("wares")
	}
	for _, command := range f.servicesFor(p) {
		action(command)
	}
	return offers
}

// staples are the commands whose answers have the links that the rest of play needs.
func (f *facts) staples(p *player) []msg.Action {
	all := []msg.Action{{Label: "look", Command: "look"}, {Label: "search", Command: "search"}, {Label: "journal", Command: "journal"}}
	if p.room.Adventure == nil {
		all = append(all, msg.Action{Label: "play", Command: "adventures"})
	}
	return slices.DeleteFunc(all, func(a msg.Action) bool { return f.commands.verbs.byWord[a.Command] == nil })
}

// usesAtHand returns the actions of an adventure's room that want something that p now
// carries, so that a phone can do them with a tap. A spoken answer is never given away.
func usesAtHand(p *player) []*atlas.Command {
	if !p.inOwnWorld() {
		return nil
	}
	found := actionsWhere(p.room, func(c *atlas.Command) bool {
		rule, _ := rules.Choose(c.Rules, p.stateIn(p.room))
		return rule != nil && wouldChange(p, c) && !mayLose(c) && !isOneOf(c.Pattern.Verb, "say", "tell") &&
			slices.ContainsFunc(rule.Needs, func(f *atlas.Fact) bool { return f.IsItem })
	})
	// With a choice to make, choosing is the puzzle.
	if len(found) != 1 {
		return nil
	}
	return found
}

// unread returns what p has yet to read in an adventure's room. Reading is no puzzle,
// and a room's prose has no links. What also needs an item is left to usesAtHand.
func unread(p *player) []*atlas.Command {
	if !p.inOwnWorld() {
		return nil
	}
	return actionsWhere(p.room, func(c *atlas.Command) bool {
		rule, _ := rules.Choose(c.Rules, p.stateIn(p.room))
		return c.Pattern.Verb == "read" && wouldChange(p, c) && !mayLose(c) && len(rule.Needs) == 0
	})
}

// servicesFor lists the commands that work only where p stands, and would now.
func (f *facts) servicesFor(p *player) (commands []string) {
	if p.room == f.atlas.Rest && p.Health < record.MaxHealth {
		commands = append(commands, "rest")
	}
	for _, t := range f.souls.errands.deedsHere(p) {
		commands = append(commands, t.Do[0])
	}
	if p.room != f.atlas.Bank {
		return commands
	}
	for _, h := range f.souls.haunts {
		if p.Lantern && !f.souls.tooSoonToRelease(p, &h.soul) && len(commands) < limit.ReleaseOffers {
			f.reveal(h.savedIn)
			commands = append(commands, "release "+h.soul.Name)
		}
	}
	if len(p.Treasure) > 0 {
		commands = slices.Insert(commands, 0, "bank")
	}
	return commands
}
