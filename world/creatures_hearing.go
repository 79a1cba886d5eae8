package world

import (
	"slices"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/parse"
	"barnmud/world/rules"
	"barnmud/world/spell"
)

// hedges are what people put round an answer, besides small words.
var hedges = []string{"s", "think", "guess", "maybe", "perhaps", "answer", "name", "called", "word", "password", "watchword", "must", "um", "er"}

// doubts keep a sentence from putting forward an answer that it holds.
var doubts = []string{"not", "no", "never", "nor", "or", "t", "isnt", "wasnt", "dont", "cant", "cannot"}

// guessIn returns the words of an answer, without what is only put round it.
func guessIn(words []string) []string {
	return slices.DeleteFunc(slices.Clone(words), func(word string) bool {
		return word != "not" && word != "no" && parse.IsSmall(word) || slices.Contains(hedges, word)
	})
}

// hear has the room reply to words that set off none of its actions as they stand, and
// reports whether it did. A right answer in a longer sentence is never called wrong.
func (cs *creatures) hear(p *player, said string) bool {
	rule, otherwise := rules.Choose(p.room.Hearing, p.stateIn(p.room))
	if rule == nil && otherwise == "" || cs.inBarn(p) {
		return false
	}
	if right := cs.answersIn(p, said); len(right) > 0 {
		cs.turns.do(p, right[0])
	} else {
		cs.turns.take(p, p.room, "", func(turn *rules.Turn) bool { return turn.Do(p.room.Hearing) })
	}
	return true
}

// answersIn returns the room's spoken actions that some words amount to or, failing
// that, put forward among other words.
func (cs *creatures) answersIn(p *player, said string) []*atlas.Command {
	spoken := func(fits func(own []string) bool) []*atlas.Command {
		return actionsWhere(p.room, func(c *atlas.Command) bool {
			if c.Pattern.Verb != "say" || c.Pattern.Second != nil || mayLose(c) {
				return false
			}
			own := guessIn(c.Pattern.First)
			return len(own) > 0 && fits(own)
		})
	}
	words := spell.Words(parse.Head(said))
	guess := guessIn(words)
	// Whoever is spoken to may be named too.
	unaddressed := slices.DeleteFunc(slices.Clone(guess), func(word string) bool { return cs.nouns.names(p, word, creature) })
	exact := spoken(func(own []string) bool { return slices.Equal(own, guess) || slices.Equal(own, unaddressed) })
	if len(exact) > 0 || slices.ContainsFunc(words, func(word string) bool { return slices.Contains(doubts, word) }) {
		return exact
	}
	within := spoken(func(own []string) bool {
		return strings.Contains(" "+strings.Join(guess, " ")+" ", " "+strings.Join(own, " ")+" ")
	})
	return preferring(within, func(c *atlas.Command) bool { return wouldChange(p, c) })
}

// overhear is hear for words that were said to nobody in particular. Among other players
// those are mostly chat, so only a short guess in an adventure counts.
func (cs *creatures) overhear(p *player, said string) {
	if len(p.room.Hearing) > 0 && (len(cs.place(p.room).players) == 1 || p.inOwnWorld() && isGuess(said)) {
		cs.hear(p, said)
	}
}

// hearAlone is hear for a short guess or a known answer, typed with no verb in an adventure.
func (cs *creatures) hearAlone(p *player, typed string) bool {
	return len(p.room.Hearing) > 0 && p.inOwnWorld() && (isGuess(typed) || len(cs.answersIn(p, typed)) > 0) && cs.hear(p, typed)
}

func isGuess(said string) bool {
	words := len(guessIn(spell.Words(parse.Head(said))))
	return words > 0 && words <= limit.GuessWords
}
