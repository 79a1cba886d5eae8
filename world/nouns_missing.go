package world

import (
	"slices"
	"strconv"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/parse"
	"barnmud/world/spell"
)

// notHere is what is said of anything that is named and not in sight.
func (k *kernel) notHere(p *player, target string) {
	p.it = p.it[:0] // or "it" would go on meaning something older
	if parse.IsClause(target) {
		k.balk(p, teach(msg.Plain, "That is more than the game can follow. Name a thing in a word or two: `search` lists them."))
		return
	}
	if k.mayHaveTold(p.room, target) {
		k.balk(p, joined(text(`You can make nothing more of "`+excerpt(target)+`" here. `), teach(msg.Plain, "`search` lists what is worth a look.")))
		return
	}
	answer := text(`You don't see "` + excerpt(target) + `" here.`)
	switch t := k.treasureCalled(p, target); {
	case t == nil:
		answer = k.withPointer(p, answer, target)
	case p.Bank.Count(t.Name) > 0:
		answer = joined(answer, text(" Your bank has "+the(t.Name)+t.Name+", worth "+strconv.Itoa(t.Worth)+"."))
	default:
		answer = joined(answer, teach(msg.Plain, " `inventory` lists what you carry, and `search` what is here."))
	}
	k.balk(p, answer)
}

// nothingCalled is notHere, except that it points to a soul in sight which p has taken for a ghost.
func (n *nouns) nothingCalled(p *player, target string) {
	if isOneOf(parse.Phrase(target), "ghost", "ghosts", "spectre", "specter", "phantom", "apparition") {
		for soul := range n.objects(p, lostSoul, nil) {
			p.remember([]object{soul})
			n.balk(p, about(teach(msg.Plain, "You don't see a ghost here, but you do see {it}. You could `look {name}`, or `talk to {name}`."), soul))
			return
		}
	}
	n.notHere(p, target)
}

// treasureCalled returns the world's treasure that some text ends like, or nil.
func (k *kernel) treasureCalled(p *player, typed string) *atlas.Treasure {
	if p.room.Adventure != nil {
		return nil
	}
	words, all := parse.ReadNoun(typed).Words, k.atlas.Treasures
	for i := range all[:min(len(all), limit.KindsSearched)] {
		if isTitle(words, all[i].Name) {
			return &all[i]
		}
	}
	return nil
}

// mayHaveTold reports whether doing or looking at something in a room can bring up a name that is no item's.
// Riddles are left out, or looking would test their answers, and so are players'
// adventures, whose prose may be of any length.
func (k *kernel) mayHaveTold(room *atlas.Room, name string) bool {
	words := parse.ReadNoun(name).Words
	words = words[max(len(words)-1, 0):]
	return len(words) > 0 && !k.atlas.IsThingWord(words[0]) && !isStrangers(room) && len(room.Hearing) == 0 &&
		(slices.ContainsFunc(room.Things, func(t atlas.Thing) bool { return tells(t.Looking, words) || tells(t.Lines, words) }) ||
			actionsWhere(room, func(c *atlas.Command) bool { return c.Pattern.Verb != "say" && tells(c.Rules, words) }) != nil)
}

// tells reports whether one of some rules says one of some words.
func tells(rules []*atlas.Rule, words []string) bool {
	return slices.ContainsFunc(rules[:min(len(rules), limit.Named)], func(rule *atlas.Rule) bool {
		return mentioning([]atlas.Text{rule.Say, rule.Else}, words) != ""
	})
}

// withPointer is withTopic for a thing that is not here, and never leaves p with nothing to try.
func (k *kernel) withPointer(p *player, l msg.Line, typed string) msg.Line {
	if longer := k.withTopic(p, l, typed); len(longer.Spans) > len(l.Spans) {
		return longer
	}
	return joined(l, teach(msg.Plain, " `search` lists what there is."))
}

// withTopic adds where to read of something that p has named, if that is anywhere.
func (k *kernel) withTopic(p *player, l msg.Line, typed string) msg.Line {
	if topic := k.topic(parse.Phrase(strings.TrimPrefix(typed, "more "))); topic != nil && !p.inOwnWorld() {
		return joined(l, named(teach(msg.Plain, " `help {name}` tells of it."), topic.Names[0]))
	}
	if words := parse.ReadNoun(typed).Words; len(words) > 0 && introduces(p.room.Adventure, words[len(words)-1:]) {
		return joined(l, teach(msg.Plain, " Try elsewhere in this adventure."))
	}
	return l
}

// introduces reports whether one of some words is in an adventure's introduction or
// checklist. The adventure may be nil.
func introduces(a *atlas.Adventure, words []string) bool {
	if a == nil {
		return false
	}
	told := spell.Words(a.Intro[:min(len(a.Intro), limit.MentionBytes)])
	if a.Villain != nil && a.Words.Checklist != "" {
		for _, fact := range a.Villain.Needs[:min(len(a.Villain.Needs), limit.Named)] {
			told = spell.AppendWords(told, either(fact.IsItem, fact.Name, ""))
		}
	}
	return slices.ContainsFunc(words, func(word string) bool { return !parse.IsSmall(word) && parse.Has(told, word) })
}
