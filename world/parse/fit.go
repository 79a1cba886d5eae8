package parse

import (
	"slices"
	"strings"

	"barnmud/world/limit"
	"barnmud/world/spell"
)

// Fit is how well some words name a thing. A greater one is better.
type Fit uint8

// The fits. Each is that of the worst of the words.
const (
	None Fit = iota
	// Slip has a mistyped word.
	Slip
	// Part has the second half of a compound, as "body" is of "platebody".
	Part
	// Start has the start of a word.
	Start
	// Whole has whole words, singular or plural, in any order.
	Whole
	// Exact is all of a name.
	Exact
)

// Fits measures words against all of one thing's names together. A fit below least is
// not looked for.
func Fits(words []string, least Fit, name string, others ...string) Fit {
	if len(words) == 0 {
		return None
	}
	whole, known := strings.Join(words, ""), make([]string, 0, 2*limit.NounWords)
	for i := -1; i < len(others); i++ {
		if i >= 0 {
			name = others[i]
		}
		before := len(known)
		if known = spell.AppendWords(known, name); isRunTogether(whole, known[before:]) {
			return Exact
		}
	}
	worst := Whole
	for _, word := range words {
		if worst = min(worst, fitsWord(word, least, known)); worst < least {
			break
		}
	}
	// "Plate body" is "platebody".
	if len(words) > 1 && worst < Whole {
		worst = max(worst, fitsWord(whole, max(least, Whole), known))
	}
	if worst < least {
		return None
	}
	return worst
}

func isRunTogether(whole string, words []string) bool {
	for _, word := range words {
		var ok bool
		if whole, ok = strings.CutPrefix(whole, word); !ok {
			return false
		}
	}
	return whole == "" && len(words) > 0
}

func fitsWord(typed string, least Fit, known []string) (best Fit) {
	for _, word := range known {
		switch {
		case Same(typed, word):
			return Whole
		case least <= Start && strings.HasPrefix(word, typed) && !determiners[word]:
			best = Start
		case least <= Part && min(len(typed), len(word)-len(typed)) >= limit.CompoundLetters && strings.HasSuffix(word, typed):
			best = max(best, Part)
		case least <= Slip && best == None && isNounSlip(typed, word):
			best = Slip
		}
	}
	return best
}

// isNounSlip forgives more than IsSlip, as a room has few names to confuse: a plural
// with a slip, or a long word spelt by ear.
func isNounSlip(typed, word string) bool {
	const long = 7
	return IsSlip(typed, word) || strings.HasSuffix(typed, "s") && IsSlip(typed[:len(typed)-1], word) ||
		min(len(typed), len(word)) >= long && typed[:2] == word[:2] && spell.Within(2, typed, word)
}

// Has reports whether a word, or its plural or singular, is among others.
func Has(words []string, word string) bool {
	return slices.ContainsFunc(words, func(other string) bool { return Same(word, other) })
}

// Alike reports whether a player's words for an object mean what a builder's do.
// Names are those of the thing that the player's words were found to name, if any. Seen
// reports whether a word is on the screen: only such a word may be added, left out or
// mistyped, so that nobody is helped to a riddle's answer.
func Alike(typed, written, names []string, seen func(word string) bool) bool {
	if len(typed) == 0 || len(written) == 0 {
		return len(typed) == len(written)
	}
	means := func(t, w string) bool { return Same(t, w) || IsSlip(t, w) && seen(w) && !seen(t) }
	var shared [2][]string
	var extra [2]bool
	for side, words := range [2][]string{typed, written} {
		for i, word := range words {
			inOther := side == 0 && slices.ContainsFunc(written, func(w string) bool { return means(word, w) }) ||
				side == 1 && slices.ContainsFunc(typed, func(t string) bool { return means(t, word) })
			switch {
			case Has(names, word):
			case inOther:
				shared[side] = append(shared[side], word)
			case i == len(words)-1 || !seen(word):
				return false
			default:
				extra[side] = true
			}
		}
	}
	// "The blue button" is not "the red button", and the order of a tune matters.
	return (!extra[0] || !extra[1]) && slices.EqualFunc(shared[0], shared[1], means)
}
