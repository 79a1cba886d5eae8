package world

import (
	"slices"
	"strings"

	"barnmud/world/spell"
)

// matching returns the index of the name that typed spells out, or else of
// every name that holds all of its words.
func matching(names []string, typed string) []int {
	words := spell.Words(typed)
	if len(words) == 0 {
		return nil
	}
	whole := strings.Join(words, "")
	slices.Sort(words)
	words = slices.Compact(words)
	var found []int
	for i, name := range names {
		bare := spell.Bare(name)
		if bare == whole {
			return []int{i}
		}
		if !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(bare, word) }) {
			found = append(found, i)
		}
	}
	return found
}

// choose returns the one name that typed singles out, or tells p why not.
func (w *World) choose(p *player, names []string, typed, missing string) (string, bool) {
	found := matching(names, typed)
	switch len(found) {
	case 0:
		w.say(p, text(missing))
	case 1:
		return names[found[0]], true
	default:
		choices := make([]string, len(found))
		for i, index := range found {
			choices[i] = names[index]
		}
		w.say(p, text("Which do you mean: "+series(choices, "or")+"?"))
	}
	return "", false
}

// indexOfName returns the index of the name that typed spells out, or -1.
func indexOfName(names []string, typed string) int {
	bare := spell.Bare(typed)
	return slices.IndexFunc(names, func(name string) bool { return spell.Bare(name) == bare })
}
