// Package parse makes sense of what a player types: it cuts a line into commands, a
// command into a verb and its objects, and measures how well an object's words fit a
// name. The game's verbs and builders' phrases both go through it. Its functions are
// pure, and know nothing of any world.
package parse

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"barnmud/world/spell"
)

// wordSet holds words in lower case.
type wordSet map[string]bool

func setOf(words string) wordSet {
	set := wordSet{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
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

// IsSlip reports whether typed is likely a mistyping of word, and not some other word.
// Short words lie close together, so in those only a finger's slips count: "kill" is
// no slip for "tell", nor "wall" for "well".
func IsSlip(typed, word string) bool {
	const long = 8
	// Most words are told apart by their first letters, which is far quicker than counting slips.
	if last, end := len(typed)-1, len(word)-1; last < 2 || end < 2 || max(last-end, end-last) > 2*utf8.UTFMax ||
		!strings.ContainsAny(typed[:2], word[:2]) && typed[0] < utf8.RuneSelf && word[0] < utf8.RuneSelf {
		return false
	}
	got, want := utf8.RuneCountInString(typed), utf8.RuneCountInString(word)
	slips := 1
	if min(got, want) >= long {
		slips = 2
	}
	if min(got, want) < 3 || typed == word || !spell.Within(slips, typed, word) || strings.ContainsFunc(word, unicode.IsDigit) {
		return false
	}
	return isLikelySlip([]rune(typed), []rune(word))
}

// isLikelySlip is given two words that differ by little.
func isLikelySlip(t, w []rune) bool {
	const short = 4
	got, want, i := len(t), len(w), 0
	for i < min(got, want) && t[i] == w[i] {
		i++
	}
	switch {
	case i > 0 && want > short:
		return true
	case got < want:
		return i > 0 || want > short+1
	case got > want:
		return i > 0 && (t[i] == t[i-1] || areNeighbours(t[i], t[i-1])) || i < want && areNeighbours(t[i], w[i])
	}
	swapped := i+1 < got && t[i] == w[i+1] && t[i+1] == w[i]
	return swapped || (i > 0 || want > short) && areNeighbours(t[i], w[i])
}

var keyboard = [...]string{"qwertyuiop", "asdfghjkl", "zxcvbnm"}

// areNeighbours reports whether two keys touch. Each row lies half a key to the right
// of the one above.
func areNeighbours(a, b rune) bool {
	place := func(r rune) (row, column int) {
		for row, keys := range keyboard {
			if column := strings.IndexRune(keys, r); column >= 0 {
				return row, 2*column + row
			}
		}
		return -1, 0
	}
	rowA, columnA := place(a)
	rowB, columnB := place(b)
	return rowA >= 0 && rowB >= 0 && max(rowA-rowB, rowB-rowA) <= 1 && max(columnA-columnB, columnB-columnA) <= 2
}

// seldomNouns are more often some other part of speech.
var seldomNouns = setOf("well still saw rose might will can down")

// IsSeldomNoun reports whether a word names a thing only after "the" or its like.
func IsSeldomNoun(word string) bool { return seldomNouns[word] }

// Mentions reports whether a sentence uses a word as a name: "well short" names no well.
func Mentions(sentence []string, word string) bool {
	if !IsSeldomNoun(word) {
		return Has(sentence, word)
	}
	for at := 1; at < len(sentence); at++ {
		if before := sentence[at-1]; sentence[at] == word && (spell.IsArticle(before) || slices.Contains([]string{"his", "her", "its", "their"}, before)) {
			return true
		}
	}
	return false
}
