package world

import (
	"slices"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/parse"
	"barnmud/world/spell"
)

// worldWords are the words that an atlas itself uses. They are gathered when first wanted.
type worldWords struct {
	of *atlas.Atlas
	// used has the words of rooms' descriptions, and the names of their things.
	used map[string]bool
	// roomsWith counts, for each name, the rooms of the areas that have a thing so called.
	roomsWith map[string]int
}

func gatherWords(a *atlas.Atlas) worldWords {
	words, read := worldWords{of: a, used: map[string]bool{}, roomsWith: map[string]int{}}, 0
	for room := range a.AllRooms() {
		if read++; read > limit.PlacesKnown {
			break
		}
		for _, word := range spell.Words(room.Description) {
			words.used[word] = true
		}
		var names []string
		for _, thing := range room.Things {
			for _, name := range thing.Names {
				names = append(names, parse.Phrase(name))
			}
		}
		slices.Sort(names)
		for _, name := range slices.Compact(names) {
			words.used[name] = true
			if room.Adventure == nil {
				words.roomsWith[name]++
			}
		}
	}
	return words
}

func (n *nouns) worldWords() *worldWords {
	if n.words.of != n.atlas {
		n.words = gatherWords(n.atlas)
	}
	return &n.words
}

// isWorldWord reports whether the world's own prose has a word, which is then no slip
// for another: "fire" is not "firs".
func (n *nouns) isWorldWord(word string) bool { return n.worldWords().used[word] }

// isCommonplace reports whether several places have a thing of some name, so that it points to none.
func (n *nouns) isCommonplace(words []string) bool {
	return n.worldWords().roomsWith[strings.Join(words, " ")] > 1
}
