package world

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"barnmud/world/atlas"
	"barnmud/world/parse"
)

// verbSet is the table, with its look-ups.
type verbSet struct {
	all []verb
	// names are those that are listed, and otherWords the rest of byWord.
	names, otherWords []string
	// linked work wherever no question forbids them, and linkedAbroad outside the barn.
	linked, linkedAbroad []string
	// byWord holds names and aliases, in lower case.
	byWord map[string]*verb
}

// vocabulary has the verbs of every world, for those who only ask what a word means,
// on any goroutine.
var vocabulary verbSet

func init() {
	vocabulary = newVerbSet((&World{kernel: kernel{atlas: &atlas.Atlas{}}}).wire().verbTable())
}

func (w *World) verbSet() verbSet {
	return newVerbSet(slices.DeleteFunc(w.verbTable(), func(v verb) bool { return v.lacks }))
}

func newVerbSet(table []verb) verbSet {
	set := verbSet{all: table, byWord: map[string]*verb{}}
	for i, v := range table {
		if !v.unlisted {
			set.names = append(set.names, v.name)
		}
		if v.kind == shows && v.group != partying {
			set.linked = append(set.linked, v.name)
		}
		for _, word := range append([]string{v.name}, v.aliases...) {
			if set.byWord[word] = &table[i]; v.unlisted || word != v.name {
				set.otherWords = append(set.otherWords, word)
			}
		}
	}
	set.linkedAbroad = append(slices.Clone(set.linked), "play", "ask", "use", "go", "wear", "remove", "title")
	return set
}

// parse returns a command's verb, or nil, and what that is given.
func (set *verbSet) parse(typed string) (*verb, string, parse.Sentence) {
	word, rest := parse.FirstWord(typed)
	word = strings.ToLower(word)
	// Most commands are as plain as this.
	if v := set.byWord[word]; v != nil && (rest == "" || v.whole) {
		return v, rest, parse.Sentence{Verb: v.name, Typed: word, Rest: rest, Raw: rest}
	}
	s := parse.Parse(typed)
	v := cmp.Or(set.byWord[s.Typed], set.byWord[s.Verb])
	// A name may be a word that is filler elsewhere.
	if v != nil && (v.whole || s.Rest == "" && strings.Contains(v.args, "NAME") && !strings.Contains(s.Raw, " ") && strings.ContainsFunc(s.Raw, unicode.IsLetter)) {
		return v, s.Raw, s
	}
	return v, s.Rest, s
}

// screen returns the verb for what "check my inventory" or "open the map" asks to see, or nil.
func (set *verbSet) screen(typed string) *verb {
	noun := parse.ReadNoun(typed)
	if len(noun.Words) != 1 || len(noun.Words[0]) < 2 || noun.Count != 0 {
		return nil
	}
	name := parse.Parse(noun.Text).Verb
	if parse.IsSlip(name, "inventory") {
		name = "inventory"
	}
	switch name {
	case "inventory", "map", "score", "exits", "hp", "who", "adventures", "top", "news", "journal", "socials", "wares", "set", "help":
		return set.byWord[name]
	}
	return nil
}

// IsTalk reports whether a line is sure to fall under the limit on talk. Any other
// command that does is postponed, and the session is told by its prompt.
func IsTalk(typed string) bool {
	word, _ := parse.FirstWord(strings.TrimSpace(typed))
	v := vocabulary.byWord[strings.ToLower(word)]
	return strings.HasPrefix(word, "'") || v != nil && v.kind == talks
}
