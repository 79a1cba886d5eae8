package parse

import (
	"cmp"
	"slices"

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

// Pattern returns the sentence's.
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
