package world

import (
	"slices"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/parse"
	"barnmud/world/spell"
)

// worldWords counts, for each word, the rooms of the areas that have a thing so called.
// One that is only in a description or an adventure counts none.
type worldWords struct {
	of    *atlas.Atlas
	rooms map[string]int
}

func (n *nouns) wordCounts() map[string]int {
	if n.words.of == n.atlas {
		return n.words.rooms
	}
	counts, read := map[string]int{}, 0
	for room := range n.atlas.AllRooms() {
		if read++; read > limit.PlacesKnown {
			break
		}
		for _, word := range spell.Words(room.Description) {
			counts[word] += 0
		}
		var names []string
		for _, thing := range room.Things {
			for _, name := range thing.Names {
				names = append(names, parse.Phrase(name))
			}
		}
		slices.Sort(names)
		for _, name := range slices.Compact(names) {
			if counts[name] += 0; room.Adventure == nil {
				counts[name]++
			}
		}
	}
	n.words = worldWords{n.atlas, counts}
	return counts
}

// isWorldWord reports whether the world's own prose has a word, which is then no slip
// for another: "fire" is not "firs".
func (n *nouns) isWorldWord(word string) bool {
	_, ok := n.wordCounts()[word]
	return ok
}

// isCommonplace reports whether several places have a thing of some name, so that it points to none.
func (n *nouns) isCommonplace(words []string) bool {
	return n.wordCounts()[strings.Join(words, " ")] > 1
}

// tells reports whether one of some rules says one of some words.
func tells(rules []*atlas.Rule, words []string) bool {
	return slices.ContainsFunc(rules[:min(len(rules), limit.Named)], func(rule *atlas.Rule) bool {
		return mentioning([]atlas.Text{rule.Say, rule.Else}, words) != ""
	})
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
