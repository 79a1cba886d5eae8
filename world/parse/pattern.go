package parse

import (
	"slices"

	"barnmud/world/limit"
)

// Pattern is a command as its verb and the words of its objects, for comparing what a
// player typed with what a builder wrote.
type Pattern struct {
	Verb string
	// Way is "up" or "down" if the verb is done in one of those directions.
	Way           string
	First, Second []string
}

// Pattern returns the sentence's.
func (s Sentence) Pattern() Pattern {
	o := Split(s.Rest)
	p := Pattern{Verb: s.Verb, First: objectWords(o.First), Second: objectWords(o.Second)}
	for _, word := range []string{o.Link, o.Lead} {
		if word == "up" || word == "down" {
			p.Way = word
		}
	}
	return p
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
