package source

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"barnmud/world/atlas"
	"barnmud/world/limit"
)

// The placeholders of a social's sentences.
const (
	nameMark   = "{name}"
	targetMark = "{target}"
)

var builtInSocials = sync.OnceValue(func() []atlas.Social { return builtIn().readSocials(socialsFile) })

// loadSocials reads socials.yaml, or the built-in one if the folder has none.
func (l *loader) loadSocials() []atlas.Social {
	if file, found := l.onTop(socialsFile, "socials.yml"); found {
		return l.readSocials(file)
	}
	return builtInSocials()
}

func (l *loader) readSocials(file string) (socials []atlas.Social) {
	names := claims[string]{}
	for _, entry := range l.entries(l.readWhole(file, "a set of socials", socialsForm).get("socials"), "a social") {
		before := l.errors
		fields := l.mapping(entry, socialForm)
		if l.errors == before {
			l.checkSentences(entry.at, fields)
		}
		socials = append(socials, atlas.Social{
			Names:    l.socialNames(fields.written("names"), names),
			You:      l.socialSentence(fields.get("you")),
			Others:   l.socialSentence(fields.get("others"), nameMark),
			YouAt:    l.socialSentence(fields.get("you at"), targetMark),
			Target:   l.socialSentence(fields.get("target"), nameMark),
			OthersAt: l.socialSentence(fields.get("others at"), nameMark, targetMark),
		})
		if len(names) > limit.SocialNames {
			l.stopOverLimit(entry.at, limit.Spell(limit.SocialNames)+" names of socials")
			break
		}
	}
	l.endWhole()
	return socials
}

func (l *loader) socialNames(v value, taken claims[string]) (names []string) {
	for _, r := range l.someRefs(v) {
		name := strings.ToLower(r.name)
		_, isWay := atlas.ParseDirection(name)
		switch {
		case strings.ContainsFunc(name, func(r rune) bool { return !isLetter(r) }):
			l.report(r.at, fmt.Sprintf("a social's name is one word, of letters and digits, so it cannot be %q", r.name))
		case isWay || slices.Contains(atlas.ReservedPhrases, name):
			l.report(r.at, fmt.Sprintf("%q is a command that every player needs; choose another word", r.name))
		case taken.claim(l, name, r.at, fmt.Sprintf("the name %q", name)):
			names = append(names, name)
		}
	}
	return names
}

// checkSentences requires one or both sets of sentences, whole, so that every onlooker has one.
func (l *loader) checkSentences(at position, fields mapping) {
	sets := 0
	for _, keys := range [][]string{{"you", "others"}, {"you at", "target", "others at"}} {
		given := slices.IndexFunc(keys, func(key string) bool { return fields.get(key).present() })
		if given < 0 {
			continue
		}
		sets++
		if lacking := slices.IndexFunc(keys, func(key string) bool { return !fields.get(key).present() }); lacking >= 0 {
			l.report(fields.get(keys[given]).at, fmt.Sprintf("a social with %q also needs a sentence for %q", keys[given], keys[lacking]))
		}
	}
	if sets == 0 {
		l.report(at, `a social needs "you" and "others", or "you at", "target" and "others at", or all five`)
	}
}

// socialSentence reads a text that has just these placeholders, in any letter case.
func (l *loader) socialSentence(v value, marks ...string) string {
	text, found := l.template(v)
	stray := slices.IndexFunc(found, func(mark string) bool { return !slices.Contains(marks, mark) })
	lacking := slices.IndexFunc(marks, func(mark string) bool { return !slices.Contains(found, mark) })
	switch {
	case text == "" || !l.fitLetters(v.at, v.label, text, limit.SocialLetters):
	case stray >= 0 && len(marks) == 0:
		l.report(v.at, fmt.Sprintf("%s cannot have %s; it takes no placeholder", v.label, found[stray]))
	case stray >= 0:
		l.report(v.at, fmt.Sprintf("%s cannot have %s; it takes %s", v.label, found[stray], strings.Join(marks, " and ")))
	case lacking >= 0 && marks[lacking] == nameMark:
		l.report(v.at, fmt.Sprintf("%s needs %s, which stands for whoever does it", v.label, nameMark))
	case lacking >= 0:
		l.report(v.at, fmt.Sprintf("%s needs %s, which stands for whom or what it is done to", v.label, targetMark))
	case strings.HasPrefix(text, targetMark):
		l.warn(kindOdd, v.at, fmt.Sprintf(`%s starts with %s, which has no capital if it is "the door"; put another word first`, v.label, targetMark))
	}
	return text
}
