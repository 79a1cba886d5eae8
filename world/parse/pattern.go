package parse

import (
	"cmp"
	"slices"
	"strings"

	"barnmud/world/limit"
)

// Pattern is a command as its verb and the words of its objects, for comparing what a
// player typed with what a builder wrote.
type Pattern struct {
	Verb string
	// Way is where the verb is done, such as "up" or "under", if that is said.
	Way           string
	First, Second []string
}

// Pattern returns the sentence's pattern.
func (s Sentence) Pattern() Pattern {
	o := Split(s.Rest)
	return Pattern{Verb: s.Verb, Way: cmp.Or(ways[o.Lead], ways[o.Link]), First: objectWords(o.First), Second: objectWords(o.Second)}
}

// ways groups the prepositions that cannot stand for each other.
var ways = map[string]string{
	"up": "up", "down": "down", "off": "off", "out": "off", "under": "under", "beneath": "under", "underneath": "under", "behind": "behind",
	"in": "in", "into": "in", "inside": "in", "on": "in", "onto": "in", "upon": "in", "over": "over", "across": "over",
}

func objectWords(text string) []string {
	words := Words(text)
	if len(words) == 0 {
		return nil
	}
	if len(words) > 1 {
		words = slices.DeleteFunc(words, func(word string) bool { return determiners[word] })
	}
	return words[:min(len(words), limit.NounWords)]
}

// Objects are what a verb is done to: "ladder" and "tree" in "lean the ladder against the tree".
type Objects struct {
	// Lead is the preposition before First, and Link the one before Second. Any may be empty.
	Lead, First, Link, Second string
}

// Split cuts what follows a verb at its prepositions.
func Split(rest string) (o Objects) {
	words := appendFields(make([]string, 0, usualWords), rest)
	isPreposition := func(word string) bool { return prepositions[key(word)] }
	skip := func() (first string) {
		for ; len(words) > 0 && isPreposition(words[0]); words = words[1:] {
			first = cmp.Or(first, key(words[0]))
		}
		return first
	}
	o.Lead = skip()
	at := slices.IndexFunc(words, isPreposition)
	if at < 0 {
		at = len(words)
	}
	o.First, words = strings.Join(words[:at], " "), words[at:]
	o.Link = skip()
	o.Second = strings.Join(words, " ")
	return o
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
