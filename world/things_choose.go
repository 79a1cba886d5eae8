package world

import (
	"slices"
	"strconv"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/record"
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
	words = slices.Compact(slices.Sorted(slices.Values(words)))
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

// everything is the count that "all" stands for.
const everything = -1

// parseAmount splits "all", "all ring", "3 ring" or "ring" into how many and
// of what.
func parseAmount(typed string) (count int, what string) {
	word, rest := firstWord(typed)
	if strings.EqualFold(word, "all") {
		return everything, rest
	}
	if count, err := strconv.Atoi(word); err == nil && count > 0 && rest != "" {
		return count, rest
	}
	return 1, typed
}

func carriedNames(p *player) []string { return append(p.Treasure.Names(), p.heldItems()...) }

// theTreasure returns "the opal ring", or as much of a list as bears reading.
func theTreasure(piles record.Piles) string {
	named := piles[:min(len(piles), limit.Named)]
	if more := piles.Total() - named.Total(); more > 0 {
		return "the " + named.String() + " and " + strconv.Itoa(more) + " more"
	}
	return "the " + named.String()
}

// choose returns the one name that typed singles out, or tells p why not.
func (t *things) choose(p *player, names []string, typed, missing string) (string, bool) {
	found := matching(names, typed)
	switch len(found) {
	case 0:
		t.say(p, text(missing))
	case 1:
		return names[found[0]], true
	default:
		choices := make([]string, len(found))
		for i, index := range found {
			choices[i] = names[index]
		}
		t.say(p, text("Which do you mean: "+series(choices, "or")+"?"))
	}
	return "", false
}

// portion returns count of one kind from some piles, or tells p that it has fewer.
func (t *things) portion(p *player, from record.Piles, name string, count int) record.Piles {
	has := from.Count(name)
	if count > has {
		t.say(p, text("There "+either(has == 1, "is", "are")+" only "+strconv.Itoa(has)+" of that."))
		return nil
	}
	if count == everything {
		count = has
	}
	return record.Piles{{Name: name, Count: count}}
}

// chooseCarried returns the treasure that p means to part with, or tells p why none.
func (t *things) chooseCarried(p *player, typed string) record.Piles {
	count, what := parseAmount(typed)
	if what == "" {
		if len(p.Treasure) == 0 {
			t.say(p, text("You have no treasure."))
		}
		return slices.Clone(p.Treasure)
	}
	names := carriedNames(p)
	if p.Lantern {
		names = append(names, atlas.Lantern)
	}
	name, ok := t.choose(p, names, what, `You are not carrying "`+excerpt(what)+`".`)
	switch {
	case !ok:
		return nil
	case p.Treasure.Count(name) == 0:
		t.say(p, text(titled(name)+" is yours alone: it cannot be dropped or given."))
		return nil
	}
	return t.portion(p, p.Treasure, name, count)
}
