package world

import (
	"slices"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/msg"
	"barnmud/world/naming"
)

// socialVerbs has a row for each social, under those of its names that mean nothing else.
func (t *talk) socialVerbs() (rows []verb) {
	taken := map[string]bool{}
	for _, social := range t.atlas.Socials {
		var names []string
		for _, name := range social.Names {
			if name = strings.ToLower(name); !taken[name] && vocabulary.byWord[name] == nil && parseAnswer(name) == noAnswer {
				taken[name], names = true, append(names, name)
			}
		}
		if len(names) == 0 {
			continue
		}
		rows = append(rows, verb{
			name: names[0], aliases: names[1:], lacks: t.atlas.Solo, kind: talks, unlisted: true, group: company,
			args:   either(social.YouAt == "", "", either(social.You == "", "NAME", "[NAME]")),
			help:   "A gesture, for everyone in this place to see. 'socials' lists them all.",
			run:    func(p *player, typed string) { t.gesture(p, &social, names[0], typed) },
			offers: t.sight.visibleNames,
		})
	}
	return rows
}

// socialsVerb is the row that lists the others.
func (t *talk) socialsVerb(socials []verb) verb {
	names := make([]string, len(socials))
	for i, v := range socials {
		names[i] = v.name
	}
	slices.Sort(names)
	return verb{
		name: "socials", aliases: []string{"emotes"}, lacks: t.atlas.Solo || len(socials) == 0, kind: shows, group: company,
		help: "List the gestures that are commands of their own.",
		run: func(p *player, _ string) {
			list := t.newListing("Socials: ")
			for _, name := range names {
				list.add(span(msg.Command, name))
			}
			t.sayListing(p, list)
			t.say(p, teach(msg.Faint, "Type one alone, or with a name after it. `emote DEED` acts out anything else."))
		},
	}
}

func (t *talk) gesture(p *player, social *atlas.Social, name, typed string) {
	switch whom := t.targetIn(p, typed); {
	case whom != "" && social.YouAt != "":
		t.gestureAt(p, social, whom)
	case whom != "":
		t.say(p, line(plain("Just '"), span(msg.Command, name), plain("' will do, or '"), span(msg.Command, "emote DEED"), plain("' for words of your own.")))
	case social.You == "":
		t.say(p, line(plain(capitalised(name)+" whom? '"), span(msg.Command, name+" NAME"), plain("'.")))
	default:
		t.address(p, nil, "emote", wording{own: fillIn(social.You, p, "", ""), others: fillIn(social.Others, p, "", "")})
	}
}

// targetIn finds whom or what a gesture is for, in "at Bob", "goodbye to Bob" or "Bob for
// the ring". It is empty for nobody in particular.
func (t *talk) targetIn(p *player, typed string) string {
	words := strings.Fields(bareName(typed))
	isPlayer := func(word string) bool { return t.byName[naming.Fold(bareName(word))] != nil || meansSelf(word) }
	at := slices.IndexFunc(words, func(word string) bool { return isOneOf(word, "at", "to", "with", "towards", "toward", "about") })
	switch {
	case len(words) == 0:
		return ""
	case at == 0 && (len(words) > 1 || !isPlayer(words[0])), at > 0 && !isPlayer(words[0]):
		words = words[at+1:]
	case len(words) > 1 && isOneOf(words[0], "for", "on", "before"):
		words = words[1:]
	}
	switch {
	case len(words) > 0 && isPlayer(words[0]):
		return bareName(words[0])
	case isOneOf(strings.Join(words, " "), "out loud", "a lot", "a little", "a bit", "so much", "very much", "you all", "you so much", "you very much"):
		return ""
	// "Happily" and "goodbye" are how it is done, unless a thing here is called that.
	case len(words) == 1 && at < 0 && isManner(words[0]) && !t.sight.namesThing(p, words[0]), len(words) == 1 && meansEveryone(words[0]):
		return ""
	}
	return strings.Join(words, " ")
}

// hasTarget reports whether a gesture is for nobody in particular, or for someone or something in sight.
func (t *talk) hasTarget(p *player, typed string) bool {
	whom := t.targetIn(p, typed)
	return whom == "" || len(t.sight.playersMeant(p, whom)) > 0 || t.sight.namesThing(p, whom)
}

// isManner goes by case as well, as Sally is no adverb.
func isManner(word string) bool {
	return isOneOf(word, "hello", "hi", "goodbye", "bye", "back", "again", "yes", "no", "you") ||
		strings.HasSuffix(word, "ly") && word == strings.ToLower(word)
}

func (t *talk) gestureAt(p *player, social *atlas.Social, whom string) {
	at := func(target *player, name string) {
		fill := func(sentence string) string { return fillIn(sentence, p, name, name+"'s") }
		t.address(p, target, "emote", wording{fill(social.YouAt), fill(social.Target), fill(social.OthersAt)})
	}
	way, isWay := atlas.ParseDirection(whom)
	switch meant := t.sight.playersMeant(p, whom); {
	case len(meant) == 1 && meant[0] == p:
		t.address(p, nil, "emote", wording{
			own: fillIn(social.YouAt, p, "yourself", "your own"), others: fillIn(social.OthersAt, p, "themselves", "their own"),
		})
	case len(meant) > 0:
		if other := t.oneOf(p, meant); other != nil {
			at(other, other.Name)
		}
	case isWay:
		at(nil, either(way < atlas.Up, "the ", "the way ")+way.String())
	case t.byName[naming.Fold(whom)] != nil && !t.sight.namesThing(p, whom):
		t.say(p, teach(msg.Plain, "They are not here. `who` says where everyone is."))
	default:
		if name, ok := t.nouns.nameOf(p, whom); ok {
			at(nil, name)
		} else if !t.sight.namesThing(p, whom) {
			t.say(p, teach(msg.Faint, "`emote DEED` acts something out in your own words."))
		}
	}
}

// fillIn makes one pass, so that braces in a thing's name stay as they are.
func fillIn(sentence string, p *player, target, targets string) string {
	filled := strings.NewReplacer("{name}", p.Name, "{target}'s", targets, "{target}", target).Replace(sentence)
	if strings.HasPrefix(sentence, "{target}") {
		return capitalised(filled)
	}
	return filled
}
