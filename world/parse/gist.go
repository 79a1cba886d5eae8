package parse

import (
	"slices"
	"strings"

	"barnmud/world/limit"
	"barnmud/world/spell"
)

// Gist is what can be told of a sentence that is no command.
type Gist struct {
	IsQuestion bool
	// Asks is the word that a question starts with, such as "where". It is empty for one
	// that takes a yes or a no.
	Asks string
	// Words are the first few that could name something.
	Words []string
	// These are true if it has "I", "you", "it" and "he" in it, or their like.
	OfSpeaker, OfHearer, OfThing, OfPerson bool
}

var (
	questionWords = map[string]string{
		"what": "what", "whats": "what", "which": "which", "where": "where", "wheres": "where", "who": "who", "whos": "who", "whose": "who",
		"why": "why", "how": "how", "hows": "how", "when": "when",
	}
	auxiliaries = setOf("is are am was were do does did can could will would should shall may must has have " +
		"isnt arent wasnt dont doesnt didnt cant wont")
	speakers = setOf("i im ive id ill me my myself we our us")
	hearers  = setOf("you your youre yours yourself")
	things   = setOf("it its this that these those they them")
	persons  = setOf("he she him her his hes shes")
	// chatter is said in passing, and is never what a sentence is about.
	chatter = setOf("please tell know mean means think like want really actually again now ever else much many more " +
		"anything something going got get doing say says said exactly kind sort happen happens happened thats theres")
)

// GistOf reads a sentence for its shape and its main words.
func GistOf(typed string) (g Gist) {
	words := spell.Words(Head(typed))
	for len(words) > 1 && openers[words[0]] && !speakers[words[0]] {
		words = words[1:]
	}
	if len(words) == 0 {
		return g
	}
	g.Asks = questionWords[words[0]]
	g.IsQuestion = g.Asks != "" || strings.HasSuffix(typed, "?") || len(words) > 2 && isInverted(words[0], words[1])
	for _, word := range words {
		g.OfSpeaker, g.OfHearer = g.OfSpeaker || speakers[word], g.OfHearer || hearers[word]
		g.OfThing, g.OfPerson = g.OfThing || things[word], g.OfPerson || persons[word]
		if !isFunctional(word) && !chatter[word] && len(g.Words) < limit.NounsPerCommand {
			g.Words = append(g.Words, word)
		}
	}
	return g
}

// isInverted tells "do I" and "is the" from "have a look" and "do the dance".
func isInverted(verb, subject string) bool {
	if verb == "have" || verb == "do" || verb == "dont" {
		return slices.Contains([]string{"i", "you", "we", "they"}, subject)
	}
	return auxiliaries[verb]
}

func isFunctional(word string) bool {
	return IsSmall(word) || auxiliaries[word] || questionWords[word] != "" || speakers[word] || hearers[word] || things[word] || persons[word]
}

// IsClause reports whether some words are too like a sentence to be a name, as "if I can" is.
func IsClause(text string) bool {
	words := spell.Words(Head(text))
	return len(words) > 1 && slices.ContainsFunc(words, func(word string) bool {
		return auxiliaries[word] || questionWords[word] != "" || slices.Contains([]string{"i", "im", "you", "we", "he", "she", "if"}, word)
	})
}

// IsRemark reports whether text starts as "I am cold" and "that is odd" do.
func IsRemark(text string) bool {
	word, rest := FirstWord(text)
	word = key(word)
	return rest != "" && (speakers[word] || things[word] || persons[word] || hearers[word] || slices.Contains([]string{"thats", "theres", "there", "dont"}, word))
}

var interjections = phrasesOf("no, nope, no thanks, no wait, yes, yeah, sure, sorry, wait, hang on, hold on, oops, oh, oh no, ah, ugh, wow, " +
	"great, good, cool, nice, fine, right, alright, all right, thanks, thank you, never mind, nevermind, excuse me, come on, ok, okay")

// CutRemark parts "Sorry, go north" at its first mark. IsInterjection is true if what stands
// before the mark adds nothing. Rest is empty if there is no mark.
func CutRemark(text string) (remark, rest string, isInterjection bool) {
	at := strings.IndexAny(Head(text), ",.!;")
	if at < 0 || text[at] == ';' {
		// "Wait where is he going" needs no mark.
		if word, rest := FirstWord(text); interjections[key(word)] {
			if next, _ := FirstWord(rest); questionWords[key(next)] != "" {
				return word, rest, true
			}
		}
		return text, "", false
	}
	remark, rest = text[:at], strings.TrimLeft(text[at:], ",.! ")
	return remark, rest, interjections[strings.Join(spell.Words(remark), " ")]
}

// Correction returns what follows "I meant", or the one word that follows "oops", or "".
func Correction(text string) string {
	if word, rest := FirstWord(text); strings.EqualFold(word, "oops") && !strings.Contains(rest, " ") && !interjections[key(rest)] {
		return rest
	}
	for range 3 {
		word, rest := FirstWord(text)
		if next, meant := FirstWord(rest); key(word) == "i" && (key(next) == "meant" || key(next) == "mean") {
			return strings.TrimPrefix(meant, "to ")
		}
		if !interjections[key(word)] {
			break
		}
		text = rest
	}
	return ""
}
