package parse

import (
	"strings"
	"unicode/utf8"

	"barnmud/world/limit"
)

// Sentence is one command, cut into its verb and the rest.
type Sentence struct {
	// Verb is the one word that stands for all its synonyms, in lower case. A verb that
	// has none is as it was typed.
	Verb string
	// Typed is the verb in the player's own words, in lower case.
	Typed string
	// Rest is what the verb is done to, without filler or closing punctuation. Raw is
	// all that follows the verb, untouched.
	Rest, Raw string
}

// Parse reads one command. It is given no space at either end.
func Parse(typed string) Sentence {
	if s, ok := parseMark(typed); ok {
		return s
	}
	words, keys := appendFields(make([]string, 0, usualWords), Head(typed)), make([]string, 0, usualWords)
	for _, word := range words {
		keys = append(keys, key(word))
	}
	start, end := 0, len(words)
	for {
		// "I give up" has a meaning of its own, and "I want to go" only an opener.
		_, meant := longest(meanings, keys[start:])
		_, skipped := longest(openers, keys[start:])
		if skipped == 0 || skipped < meant || start+skipped == end {
			break
		}
		start += skipped
	}
	// "What now" needs its last word.
	_, whole := longest(meanings, keys[start:])
	for end > start+max(whole, 1) && (closers[keys[end-1]] || keys[end-1] == "") {
		end--
	}
	if start == end {
		return Sentence{}
	}
	meant, length := longest(meanings, keys[start:end])
	if length == 0 {
		meant, length = keys[start], 1
	}
	// What holds for "go in" holds for "walk in".
	for {
		further, more := longest(meanings, append(append(make([]string, 0, usualWords), meant), keys[start+length:end]...))
		if more < 2 {
			break
		}
		meant, length = further, length+more-1
	}
	verb := strings.Join(keys[start:start+length], " ")
	if particle := keys[end-1]; length == 1 && end-start > 2 && particles[particle] {
		if split, ok := meanings[verb+" "+particle]; ok {
			meant, verb, end = split, verb+" "+particle, end-1
		}
	}
	raw := typed
	for range start + length {
		_, raw = FirstWord(raw)
	}
	s := Sentence{Typed: verb, Raw: raw}
	s.Verb, s.Rest = FirstWord(meant)
	objects := strings.Trim(strings.Join(words[start+length:end], " "), punctuation)
	if s.Rest != "" {
		objects = s.Rest + " " + objects
	}
	s.Rest = strings.TrimSpace(objects)
	return s
}

// Head returns as much of a text as could be one command.
func Head(text string) string {
	if len(text) <= limit.CommandBytes {
		return text
	}
	return strings.ToValidUTF8(text[:limit.CommandBytes], "")
}

const punctuation = ".,!?…:\"“”‘’` "

// parseMark reads the marks that stand for a verb.
func parseMark(typed string) (Sentence, bool) {
	mark, size := utf8.DecodeRuneInString(typed)
	rest := strings.TrimSpace(typed[size:])
	marked := func(verb string) (Sentence, bool) {
		return Sentence{Verb: verb, Typed: string(mark), Rest: strings.Trim(rest, punctuation), Raw: rest}, true
	}
	switch mark {
	case '\'':
		return marked("say")
	case '"', '“', '”', '„', '‘', '’':
		if last, size := utf8.DecodeLastRuneInString(rest); strings.ContainsRune(`"“”‘’`, last) {
			rest = rest[:len(rest)-size]
		}
		return marked("say")
	case ':':
		if smiley, ok := smileys[strings.ToLower(typed)]; ok {
			return Sentence{Verb: smiley, Typed: smiley}, true
		}
		return marked("emote")
	case '*':
		rest = strings.TrimSuffix(rest, "*")
		return marked("emote")
	case '?':
		rest = strings.TrimLeft(rest, "? ")
		return marked("help")
	case '!':
		if rest = strings.TrimLeft(rest, "!"); rest == "" {
			return marked("again")
		}
	case '/':
		if word, deed := FirstWord(rest); strings.EqualFold(word, "me") {
			rest = deed
			return marked("emote")
		}
	}
	return Sentence{}, false
}

var smileys = map[string]string{":)": "smile", ":-)": "smile", ":d": "grin", ":(": "frown", ":-(": "frown", ":p": "wink"}

// longest returns the table's longest entry that the words start with, and its length.
// An entry that ends in a full stop must be all of them.
func longest[T any](table map[string]T, keys []string) (meant T, length int) {
	for length = min(len(keys), limit.VerbWords); length > 0; length-- {
		phrase := appendJoined(make([]byte, 0, 64), keys[:length])
		if length == len(keys) {
			if meant, ok := table[string(append(phrase, '.'))]; ok {
				return meant, length
			}
		}
		if meant, ok := table[string(phrase)]; ok {
			return meant, length
		}
	}
	return meant, 0
}
