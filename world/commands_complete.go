package world

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"barnmud/world/limit"
)

// Complete returns what the start of a session's line could become. It changes
// nothing.
func (w *World) Complete(session SessionID, before string) []string {
	p := w.bySession[session]
	// Completing a treasure's name would play the memory game for the player.
	if p == nil || p.takesAnyText() {
		return nil
	}
	word, args, hasArgs := strings.Cut(strings.TrimLeft(before, " "), " ")
	if !hasArgs {
		return w.completeVerb(p, word)
	}
	v := w.commands.verbs.byWord[strings.ToLower(word)]
	if p.Moderator && strings.EqualFold(word, modWord) {
		v = w.commands.modVerb(args)
	}
	if v == nil || v.offers == nil || w.inBarn(p) && v.kind == acts {
		return nil
	}
	offers := v.offers(p)
	// Names may be several words long, so try the longest tail of the line first.
	var phrases []string
	for _, offer := range offers {
		if strings.IndexByte(offer, ' ') >= 0 {
			phrases = append(phrases, offer)
		}
	}
	for _, tail := range lastWords(args, limit.CompletedWords) {
		candidates := phrases
		if !strings.Contains(tail, " ") {
			candidates = offers
		}
		if found := withPrefix(candidates, tail); len(found) > 0 {
			for i := range found {
				found[i] = before[:len(before)-len(tail)] + found[i]
			}
			return found
		}
	}
	return nil
}

func (w *World) completeVerb(p *player, start string) []string {
	words := w.commands.verbs.names
	if w.inBarn(p) {
		words = slices.DeleteFunc(slices.Clone(words), func(name string) bool { return w.commands.verbs.byWord[name].kind == acts })
		words = append(words, "enter", "leave", "again")
	}
	if p.Moderator {
		words = append(slices.Clip(words), modWord+" ")
	}
	found := withPrefix(words, start)
	if len(found) == 1 {
		if v := w.commands.verbs.byWord[found[0]]; v != nil && v.args != "" && (!w.inBarn(p) || v.kind != acts) {
			found[0] += " "
		}
	}
	return found
}

// lastWords returns the tails of text that start at its last few words, longest first.
func lastWords(text string, most int) []string {
	var tails []string
	for end := len(text); end >= 0 && len(tails) < most; {
		end = strings.LastIndexByte(text[:end], ' ')
		tails = append(tails, text[end+1:])
	}
	slices.Reverse(tails)
	return tails
}

// hasPrefixFold is given its prefix in lower case.
func hasPrefixFold(word, prefix string) bool {
	for prefix != "" {
		same := 0
		for same < min(len(word), len(prefix)) && word[same] == prefix[same] {
			same++
		}
		if same == len(prefix) {
			break
		}
		for same > 0 && !utf8.RuneStart(prefix[same]) {
			same--
		}
		got, gotSize := utf8.DecodeRuneInString(word[same:])
		want, wantSize := utf8.DecodeRuneInString(prefix[same:])
		if gotSize == 0 || unicode.ToLower(got) != want {
			return false
		}
		word, prefix = word[same+gotSize:], prefix[same+wantSize:]
	}
	return true
}

func withPrefix(words []string, prefix string) []string {
	prefix = strings.ToLower(prefix)
	var found []string
	for _, word := range words {
		// No letter is more than half as long again in lower case.
		if 3*len(word) >= 2*len(prefix) && hasPrefixFold(word, prefix) {
			if found = append(found, word); len(found) == limit.Completions {
				break
			}
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func (c *commands) playerNames(p *player) []string { return namesBut(p, c.everyone.players) }
