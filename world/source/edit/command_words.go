package edit

import (
	"regexp"
	"slices"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/parse"
	"barnmud/world/spell"
)

// firstWord returns it in lower case, and without a colon or a comma after it.
func firstWord(text string) (word, rest string) {
	word, rest, _ = strings.Cut(text, " ")
	return strings.ToLower(strings.TrimRight(word, ":,")), rest
}

// without returns a text without the first of these words, if it starts with one and has more.
func without(text string, words ...string) string {
	if word, rest := firstWord(text); rest != "" && slices.Contains(words, word) {
		return rest
	}
	return text
}

// unquoted drops the quotes that are typed around a whole text.
func unquoted(text string) string {
	text = strings.TrimSpace(text)
	for _, pair := range [][2]string{{`"`, `"`}, {"“", "”"}, {"'", "'"}} {
		inner, opened := strings.CutPrefix(text, pair[0])
		if inner, closed := strings.CutSuffix(inner, pair[1]); opened && closed && !strings.Contains(inner, pair[1]) {
			return strings.TrimSpace(inner)
		}
	}
	return text
}

// bareName is a typed name, without its quotes, its article or a full stop.
func bareName(text string) string {
	return unquoted(without(unquoted(strings.TrimRight(text, ". ")), "a", "an", "the"))
}

// cutText parts names from the text after their colon. The text is nil if there is none.
func cutText(args string) (names string, text *string) {
	if names, rest, _ := strings.Cut(args, ":"); strings.TrimSpace(rest) != "" {
		return strings.TrimSpace(names), new(strings.TrimSpace(rest))
	}
	return strings.TrimRight(args, ": "), nil
}

// commaList returns the names between commas.
func commaList(text string) []string {
	names := []string{}
	for name := range strings.SplitSeq(text, ",") {
		if name = unquoted(name); name != "" {
			names = append(names, name)
		}
	}
	return names
}

// cutWord parts a text at the last place where it has a word, in any case.
func cutWord(text, word string) (before, after string, found bool) {
	words := strings.Split(text, " ")
	for i, each := range slices.Backward(words) {
		if strings.EqualFold(each, word) {
			return strings.Join(words[:i], " "), strings.Join(words[i+1:], " "), true
		}
	}
	return text, "", false
}

// cutWay finds a direction at the start of a text, or else at its end.
func cutWay(text string) (way atlas.Direction, rest string, found bool) {
	text = without(without(text, "to"), "the")
	if way, found = atlas.ParseDirection(strings.TrimRight(text, ".")); found {
		return way, "", true
	}
	if m := twoWordWay.FindStringSubmatch(text); m != nil {
		way, found = atlas.ParseDirection(m[1])
		return way, m[2], found
	}
	word, rest := firstWord(text)
	if way, found = atlas.ParseDirection(word); found {
		return way, rest, true
	}
	last := strings.LastIndexByte(text, ' ') + 1
	way, found = atlas.ParseDirection(text[last:])
	return way, toThe.ReplaceAllString(strings.TrimSpace(text[:last]), ""), found
}

var (
	// twoWordWay takes "north east Kitchen" for a diagonal, and not "north east wing" or "north East Wing".
	twoWordWay = regexp.MustCompile(`^((?i:north|south) (?:east|west)) ((?:\p{Lu}|to |with ).*)`)
	toThe      = regexp.MustCompile(`(?i) to( the)?$`)
	oneWayEnd  = regexp.MustCompile(`(?i),? \(?one[ -]?way\)?\.?$`)
	// partMark is a slash with a space beside it, and the word that begins a part of a rule.
	partMark = regexp.MustCompile(`(?i)(?: / ?|/ )(need|unless|say|take|give|set|clear|move|win|lose|else)s?\b:?`)
	andWord  = regexp.MustCompile(`(?i) and `)
)

func cutOneWay(text string) (rest string, oneWay bool) {
	rest = oneWayEnd.ReplaceAllString(text, "")
	return rest, rest != text
}

// part is one of the pieces after a rule's slashes.
type part struct{ key, text string }

// cutParts parts a command from its parts. Any other slash is text.
func cutParts(args string) (head string, parts []part) {
	args = " " + args
	texts := partMark.Split(args, -1)
	for i, mark := range partMark.FindAllStringSubmatch(args, -1) {
		parts = append(parts, part{strings.Replace(strings.ToLower(mark[1]), "need", "needs", 1), strings.TrimSpace(texts[i+1])})
	}
	return strings.TrimSpace(texts[0]), parts
}

// pick returns the index of the one candidate that a typed name means, or -1. Each has a list
// of names. A whole name is taken before some of its words.
func pick(typed string, candidates [][]string) int {
	if i := pickWhole(typed, candidates); i >= 0 {
		return i
	}
	return pickSome(typed, candidates)
}

func pickSome(typed string, candidates [][]string) int {
	words, found := spell.Words(typed), -1
	for i, names := range candidates {
		fits := len(words) > 0 && slices.ContainsFunc(names, func(name string) bool {
			has := spell.Words(name)
			return !slices.ContainsFunc(words, func(word string) bool { return !slices.Contains(has, word) })
		})
		if fits && found >= 0 {
			return -1
		} else if fits {
			found = i
		}
	}
	return found
}

func pickWhole(typed string, candidates [][]string) int {
	phrase := parse.Phrase(typed)
	return slices.IndexFunc(candidates, func(names []string) bool {
		return slices.ContainsFunc(names, func(name string) bool {
			return strings.EqualFold(name, typed) || phrase != "" && parse.Phrase(name) == phrase
		})
	})
}

func namesOf[T Room | Rule | string](parts []T, names func(T) []string) [][]string {
	all := make([][]string, len(parts))
	for i, each := range parts {
		all[i] = names(each)
	}
	return all
}

// listed joins names as a sentence does.
func listed(names []string) string {
	if len(names) < 2 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:len(names)-1], ", ") + " and " + names[len(names)-1]
}
