// Package naming says what may be a name, and when two names are the same. Its
// functions are pure.
package naming

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mtibben/confusables"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"barnmud/world/limit"
)

// The reasons why a name is refused. Each reads on from "That name won't do: ".
var (
	errNameLength  = errors.New("a name is " + limit.Spell(limit.ShortestName) + " to " + limit.Spell(limit.LongestName) + " letters long")
	errNameStart   = errors.New("a name starts with a letter")
	errNameLetters = errors.New("a name is one word of letters, digits, - and '")
	errNameScripts = errors.New("a name keeps to the letters of one alphabet")
)

// Folded is what all spellings of one name have in common.
type Folded string

// Fold returns the same for names that differ only in case, in Unicode
// form, or by look-alikes from another script.
func Fold(name string) Folded {
	if !strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII }) {
		return Folded(strings.ToLower(name))
	}
	// Nobody has a name this long, and folding is slow. One letter may tidy into 18.
	for _, tidy := range []func(string) string{strings.TrimSpace, tidyName} {
		if name = tidy(name); len(name) > limit.NameBytes {
			return Folded(name)
		}
	}
	folded := cases.Fold().String(name)
	return Folded(norm.NFC.String(strings.Map(lookAlike, norm.NFD.String(folded))))
}

// lookAlike returns the letter of another script that r can pass for, or r.
// Latin letters stay as they are, or Tom and Torn would be one name.
func lookAlike(r rune) rune {
	if !unicode.IsLetter(r) || unicode.Is(unicode.Latin, r) {
		return r
	}
	twinOf := func(r rune) (rune, bool) {
		skeleton := confusables.Skeleton(string(r))
		twin, size := utf8.DecodeRuneInString(skeleton)
		return unicode.ToLower(twin), size == len(skeleton) && twin != r && unicode.IsLetter(twin) && !sameScript(r, twin)
	}
	capital, capitalPasses := twinOf(unicode.ToUpper(r))
	small, smallPasses := twinOf(r)
	switch {
	// The table turns every I into l, so there the small letter knows better.
	case capitalPasses && (capital != 'l' || !smallPasses):
		return capital
	case smallPasses:
		return small
	}
	return r
}

func tidyName(typed string) string {
	return strings.ReplaceAll(norm.NFKC.String(strings.TrimSpace(typed)), "’", "'")
}

// Parse returns the name in the form that is kept, or why it cannot be one.
func Parse(typed string) (string, error) {
	name := tidyName(typed)
	if n := utf8.RuneCountInString(name); n < limit.ShortestName || n > limit.LongestName {
		return "", errNameLength
	}
	first, _ := utf8.DecodeRuneInString(name)
	if !unicode.IsLetter(first) {
		return "", errNameStart
	}
	letters := scriptOf(first)
	for _, r := range name {
		switch {
		case unicode.In(r, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector):
			return "", errNameLetters
		case r == '-', r == '\'', '0' <= r && r <= '9', unicode.In(r, unicode.Mn, unicode.Mc):
		case !unicode.IsLetter(r):
			return "", errNameLetters
		case !letters.has(r):
			return "", errNameScripts
		}
	}
	return name, nil
}

// ParseSoul is Parse for the legend's own list of souls, whose names
// never had to be typed in a command, and may be several words.
func ParseSoul(typed string) (string, error) {
	name := strings.Join(strings.Fields(tidyName(typed)), " ")
	first, _ := utf8.DecodeRuneInString(name)
	switch {
	case utf8.RuneCountInString(name) > limit.LongestSoulName:
		return "", errors.New("a soul's name is " + limit.Spell(limit.LongestSoulName) + " letters at most")
	case !unicode.IsLetter(first):
		return "", errNameStart
	case strings.ContainsFunc(name, func(r rune) bool {
		return !unicode.In(r, unicode.L, unicode.M, unicode.Nd) && !strings.ContainsRune(" -'.", r)
	}):
		return "", errors.New("a soul's name has only letters, digits, spaces, full stops, - and '")
	}
	return name, nil
}
