package parse

import (
	"regexp"
	"slices"
	"strings"

	"barnmud/world/limit"
	"barnmud/world/spell"
)

// Noun is a player's words for one thing, or for several of a kind.
type Noun struct {
	// Text is the words as they were typed, without the number.
	Text string
	// Words are empty for a pronoun, and for "all" on its own.
	Words []string
	// Count is how many are wanted: 0 if that is not said, or All.
	Count int
	// Nth picks one of those that match, from 1, or is 0.
	Nth int
	// Pronoun is true for "it", "them" and their like. "Them" has a Count of All.
	Pronoun bool
	// Personal is true for "him" and "her", which stand for someone and never for a thing.
	Personal bool
}

// All is the Count for "all".
const All = -1

var (
	everything = setOf("all every everything each both")
	pronouns   = setOf("it him her he she this that one some")
	personal   = setOf("him her he she")
	plurals    = setOf("them these those ones")
	// afterthoughts may follow a name, and are no part of it.
	afterthoughts = setOf("one ones here again back too round then first instead anyway home")
	ordinals      = map[string]int{
		"first": 1, "1st": 1, "former": 1, "second": 2, "2nd": 2, "other": 2, "latter": 2, "third": 3, "3rd": 3, "fourth": 4, "4th": 4, "fifth": 5, "5th": 5,
	}
	dotted = regexp.MustCompile(`(?i)^(all|\d{1,4})\.(\D.*)$`)
)

// ReadNoun reads "the eye", "2 glass eyes", "all.eye", "2.eye", "the second one" or "it".
func ReadNoun(typed string) (n Noun) {
	if m := dotted.FindStringSubmatch(Head(typed)); m != nil {
		if nth, isNumber := number(m[1]); isNumber {
			n.Nth = nth
		} else {
			n.Count = All
		}
		typed = m[2]
	}
	for n.Text = Head(strings.TrimSpace(typed)); n.Text != ""; {
		word, rest := FirstWord(n.Text)
		word = key(word)
		count, isNumber := number(word)
		switch {
		case everything[word]:
			n.Count = All
		case isNumber && rest != "" && n.Count == 0:
			n.Count = count
		case ordinals[word] > 0 && n.Nth == 0:
			n.Nth = ordinals[word]
		case (pronouns[word] || plurals[word]) && (rest == "" || everything[key(rest)] || afterthoughts[key(rest)]):
			if n.Pronoun, n.Personal = true, personal[word]; plurals[word] && n.Count == 0 {
				n.Count = All
			}
			return n
		case !determiners[word] || rest == "":
			n.Words = nounWords(n.Text)
			n.Text = strings.Trim(n.Text, punctuation)
			return n
		}
		n.Text = rest
	}
	return n
}

func nounWords(text string) []string {
	words := spell.Words(text)
	if last := len(words) - 1; last > 0 && afterthoughts[words[last]] {
		words = words[:last]
	}
	if slices.ContainsFunc(words, func(word string) bool { return !determiners[word] }) {
		words = slices.DeleteFunc(words, func(word string) bool { return determiners[word] })
	}
	return words[:min(len(words), limit.NounWords)]
}

// IsAll reports whether the noun is "all" on its own.
func (n Noun) IsAll() bool { return n.Count == All && len(n.Words) == 0 && !n.Pronoun }

// IsPluralOf reports whether the noun speaks of several things with a name.
func (n Noun) IsPluralOf(name string) bool {
	words := spell.AppendWords(make([]string, 0, usualWords), name)
	return slices.ContainsFunc(n.Words, func(typed string) bool {
		return !slices.Contains(words, typed) && slices.ContainsFunc(words, func(word string) bool { return isPlural(typed, word) })
	})
}

var exception = regexp.MustCompile(`(?i) (?:but not|but|except for|except|apart from) `)

// List reads "the ring, a cup and 2 eyes", or "all but the ring".
func List(typed string) (wanted, unwanted []Noun) {
	if !strings.ContainsAny(typed, " ,") {
		return []Noun{ReadNoun(typed)}, nil
	}
	read := func(text string) (nouns []Noun) {
		for text = strings.ReplaceAll(text, " & ", ", "); len(nouns) < limit.Joints; {
			start, end, _ := nextJoint(text, 0)
			if start < 0 {
				break
			}
			nouns, text = append(nouns, ReadNoun(text[:start])), text[end:]
		}
		return append(nouns, ReadNoun(text))
	}
	parts := exception.Split(typed, 2)
	if wanted = read(parts[0]); len(parts) > 1 {
		unwanted = read(parts[1])
	}
	return wanted, unwanted
}
