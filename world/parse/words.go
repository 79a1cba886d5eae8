// Package parse makes sense of what a player types: it cuts a line into commands, a
// command into a verb and its objects, and measures how well an object's words fit a
// name. The game's verbs and builders' phrases both go through it. Its functions are
// pure, so any goroutine may call them, and they know nothing of any world.
package parse

import (
	"slices"
	"strings"
	"unicode"

	"barnmud/world/spell"
)

// wordSet holds words or phrases in lower case.
type wordSet map[string]bool

// setOf is given words with spaces between them, and phrasesOf phrases with commas.
func setOf(words string) wordSet { return newWordSet(strings.Fields(words)) }

func phrasesOf(phrases string) wordSet { return newWordSet(strings.Split(phrases, ", ")) }

func newWordSet(entries []string) wordSet {
	set := wordSet{}
	for _, entry := range entries {
		set[entry] = true
	}
	return set
}

var (
	determiners  = setOf("the a an my your his her their our this that these those some any of teh hte") //nolint:misspell // slips for "the"
	prepositions = setOf("at to with on onto upon in into inside from off under beneath behind through over across along " +
		"toward towards about for using against near by around out up down underneath beside among amongst before")
	// glue is what a sentence has besides names, determiners and prepositions.
	glue = setOf("and or but if as so is are was were be been has have had do does did not no it its they them he she you " +
		"i me we who what which where when than then there here all one each every very too yet still only just will would could can may worth am im why how")
)

// IsSmall reports whether a word could never be the name of something in a description.
func IsSmall(word string) bool { return determiners[word] || prepositions[word] || glue[word] }

// Words returns text as words without case, accents or punctuation. Articles go too,
// unless nothing else is left, so that "Pull the lever!" is "pull" and "lever".
func Words(text string) []string { return withoutArticles(spell.Words(text)) }

func withoutArticles(words []string) []string {
	if len(words) > 1 {
		words = slices.DeleteFunc(words, spell.IsArticle)
	}
	return words
}

// Phrase is Words, joined by spaces. Two commands with one phrase are the same command.
func Phrase(text string) string { return string(AppendPhrase(make([]byte, 0, 64), text)) }

// AppendPhrase appends Phrase.
func AppendPhrase(to []byte, text string) []byte {
	return appendJoined(to, withoutArticles(spell.AppendWords(make([]string, 0, usualWords), text)))
}

// usualWords is room enough for most commands, whose words then stay on the stack.
const usualWords = 12

func appendJoined(to []byte, words []string) []byte {
	for i, word := range words {
		if i > 0 {
			to = append(to, ' ')
		}
		to = append(to, word...)
	}
	return to
}

// appendFields appends strings.Fields.
func appendFields(to []string, text string) []string {
	for text = strings.TrimSpace(text); text != ""; {
		var word string
		word, text = FirstWord(text)
		to = append(to, word)
	}
	return to
}

// key returns one typed word as the tables hold it.
func key(word string) string {
	if isPlain(word) {
		return word
	}
	word = strings.TrimFunc(word, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if strings.ContainsAny(word, "'’") {
		word = strings.NewReplacer("'", "", "’", "").Replace(word)
	}
	return strings.ToLower(word)
}

// isPlain reports whether text is one word of the letters a to z, as most commands are.
func isPlain(text string) bool {
	for _, b := range []byte(text) {
		if b < 'a' || b > 'z' {
			return false
		}
	}
	return true
}

// FirstWord cuts text at its first space.
func FirstWord(text string) (word, rest string) {
	if isPlain(text) {
		return text, ""
	}
	if end := strings.IndexFunc(text, unicode.IsSpace); end >= 0 {
		return text[:end], strings.TrimSpace(text[end:])
	}
	return text, ""
}

// Same reports whether two words are one, or one is the other's plural.
func Same(a, b string) bool { return a == b || isPlural(a, b) || isPlural(b, a) }

var pluralEndings = [...]struct{ one, many string }{
	{"", "s"}, {"s", "ses"}, {"x", "xes"}, {"h", "hes"}, {"o", "oes"}, {"y", "ies"}, {"f", "ves"}, {"fe", "ves"},
	{"man", "men"}, {"tooth", "teeth"}, {"foot", "feet"},
}

func isPlural(many, one string) bool {
	if len(one) < 3 || len(many) < len(one) || len(many) > len(one)+2 || many[0] != one[0] {
		return false
	}
	for _, ending := range pluralEndings {
		if stem, ok := strings.CutSuffix(many, ending.many); ok && len(one) == len(stem)+len(ending.one) &&
			strings.HasPrefix(one, stem) && strings.HasSuffix(one, ending.one) {
			return true
		}
	}
	return false
}

// seldomNouns are more often some other part of speech, and name a thing only after "the" or its like.
var seldomNouns = setOf("well still saw rose might will can down")

// Mentions reports whether a sentence uses a word as a name: "well short" names no well.
func Mentions(sentence []string, word string) bool {
	if !seldomNouns[word] {
		return Has(sentence, word)
	}
	for at := 1; at < len(sentence); at++ {
		if before := sentence[at-1]; sentence[at] == word && (spell.IsArticle(before) || slices.Contains([]string{"his", "her", "its", "their"}, before)) {
			return true
		}
	}
	return false
}

// Has reports whether a word, or its plural or singular, is among others.
func Has(words []string, word string) bool {
	return slices.ContainsFunc(words, func(other string) bool { return Same(word, other) })
}
