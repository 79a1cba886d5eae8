package parse

import (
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
