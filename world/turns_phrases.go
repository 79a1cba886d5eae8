package world

import (
	"slices"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/parse"
	"barnmud/world/spell"
)

// literally returns the move that a command spells out in a builder's own words, or nil.
// Nothing may come before such a move, as the solver's way is made of them.
func (t *turns) literally(p *player, typed string) func() {
	room := p.room
	word, rest := parse.FirstWord(typed)
	isGet, isAsk := strings.EqualFold(word, "get") || strings.EqualFold(word, "take"), strings.EqualFold(word, "ask")
	if t.inBarn(p) || len(room.Actions) == 0 && !isGet && !isAsk || p.amongStrangers() && parse.IsKept(typed) {
		return nil
	}
	if action := actionPhrased(room, typed); action != nil {
		return func() {
			p.remember(t.objectOf(p, action))
			t.do(p, action)
		}
	}
	if isAsk {
		phrase := parse.Phrase(typed)
		for _, c := range t.creatures.here(p) {
			if topic := topicPhrased(c, phrase); topic != nil {
				return func() {
					p.remember([]object{{kind: creature, name: c.Name}})
					t.creatures.answer(p, c, topic)
				}
			}
		}
	}
	if !isGet {
		return nil
	}
	return t.getting(p, rest)
}

// getting returns the move that picks up what lies here under exactly some name, or nil.
func (t *turns) getting(p *player, rest string) func() {
	for o := range t.nouns.objects(p, lyingKinds, []string{rest}) {
		if strings.EqualFold(o.name, rest) {
			o.count = min(o.count, 1)
			wanted := []object{o}
			return func() { t.things.pickUpAll(p, wanted) }
		}
	}
	return nil
}

// actionPhrased returns the room's action that a command spells out, or nil.
func actionPhrased(room *atlas.Room, typed string) *atlas.Command {
	if len(room.Actions) == 0 {
		return nil
	}
	phrase := parse.AppendPhrase(make([]byte, 0, 64), typed)
	if i := slices.IndexFunc(room.Actions, func(c *atlas.Command) bool { return c.Phrase == string(phrase) }); i >= 0 {
		return room.Actions[i]
	}
	return nil
}

// topicPhrased returns the creature's topic whose whole command has a phrase, or nil.
func topicPhrased(c *atlas.Creature, phrase string) *atlas.Command {
	for _, topic := range c.Topics {
		// The end is compared first, which spares taking each command apart.
		if (strings.HasSuffix(phrase, topic.Phrase) || spell.IsArticle(topic.Phrase)) && parse.Phrase(topic.Typed) == phrase {
			return topic
		}
	}
	return nil
}

// objectOf returns the thing in sight that an action is done to, if there is one.
func (t *turns) objectOf(p *player, action *atlas.Command) []object {
	if words := action.Pattern.First; words != nil {
		if found, _ := t.nouns.find(p, parse.Noun{Text: strings.Join(words, " "), Words: words}, 0); len(found) == 1 {
			return found
		}
	}
	return nil
}

// knowsVerb reports whether one of the room's actions has a verb.
func (t *turns) knowsVerb(p *player, verb string) bool {
	return !t.inBarn(p) && slices.ContainsFunc(p.room.Actions, func(c *atlas.Command) bool { return c.Pattern.Verb == verb })
}

// loosely does the room's action that a command means in other words, and reports
// whether there is one. V is the game's own verb for the command, or nil.
func (t *turns) loosely(p *player, v *verb, typed string) bool {
	return t.doOneOf(p, t.actionsLike(p, v, typed))
}

// actionsLike returns the room's actions that a command could mean in other words.
func (t *turns) actionsLike(p *player, v *verb, typed string) []*atlas.Command {
	if len(p.room.Actions) == 0 || t.inBarn(p) || v != nil && v.whole && !isOneOf(v.name, "say", "tell") {
		return nil
	}
	if d, ok := wayIn(typed); ok {
		if t.atlas.Exit(p.room, d) != nil {
			return nil
		}
		return actionsWhere(p.room, func(c *atlas.Command) bool {
			own, isWay := wayIn(c.Typed)
			return isWay && own == d
		})
	}
	s := parse.Parse(typed)
	// One greeting is not another, if it is a watchword.
	if v != nil && s.Rest == "" && slices.Contains(atlas.ReservedPhrases, v.name) || isOneOf(s.Verb, "hello", "bye", "time", "goal") {
		return nil
	}
	// A room's "turn round" must not take the place of going back.
	if s.Verb == "back" && !strings.HasPrefix(s.Typed, "turn") {
		return nil
	}
	if t.knowsVerb(p, s.Verb) {
		// To stand or to wake needs no object, so none is guessed.
		return t.actionsMeant(p, s, v == nil && s.Rest == "" && !isOneOf(s.Verb, "stand", "wake"))
	}
	if v != nil {
		return nil
	}
	// A riddle's answer may come on its own.
	answer := parse.Sentence{Rest: typed}.Pattern().First
	return actionsWhere(p.room, func(c *atlas.Command) bool {
		return c.Pattern.Verb == "say" && c.Pattern.Second == nil && slices.Equal(c.Pattern.First, answer)
	})
}

// actionsMeant returns the actions that a sentence could mean. If it may infer, a verb
// alone means any of its actions on what is in sight.
func (t *turns) actionsMeant(p *player, s parse.Sentence, mayInfer bool) []*atlas.Command {
	pattern, objects := s.Pattern(), parse.Split(s.Rest)
	first, second := t.meaningOf(p, objects.First, pattern.First), t.meaningOf(p, objects.Second, pattern.Second)
	if pattern.Verb == "say" {
		// Words that are spoken name nothing, and must be right.
		first, second = meaning{words: pattern.First}, meaning{words: pattern.Second}
	}
	meant := func(test func(own parse.Pattern) bool) []*atlas.Command {
		return actionsWhere(p.room, func(c *atlas.Command) bool {
			own := c.Pattern
			return own.Verb == pattern.Verb && (own.Way == pattern.Way || own.Way == "" || pattern.Way == "") && test(own)
		})
	}
	found := meant(func(own parse.Pattern) bool { return t.means(p, own, first, second) })
	switch {
	case found != nil:
	case mayInfer:
		found = meant(func(own parse.Pattern) bool { return t.isInSight(p, own) })
	case first.object.is(anyKind) && objects.Second == "" && len(first.words) > 1 && isOneOf(first.words[len(first.words)-1], "again", "back", "too"):
		first.words = first.words[:len(first.words)-1]
		found = meant(func(own parse.Pattern) bool { return t.means(p, own, first, second) })
	case objects.Link == "for" && first.seen != nil:
		// Whom it is done for changes nothing.
		found = meant(func(own parse.Pattern) bool { return own.Second == nil && first.is(own.First) })
	}
	found = preferring(found, func(c *atlas.Command) bool { return second.is(c.Pattern.Second) })
	found = preferring(found, func(c *atlas.Command) bool { return c.Pattern.Way == pattern.Way })
	found = preferring(found, func(c *atlas.Command) bool { return isNamedIn(p.room, c, s.Rest) })
	// A builder may tell apart what the parser takes for synonyms.
	found = preferring(found, func(c *atlas.Command) bool { return strings.HasPrefix(c.Phrase+" ", s.Typed+" ") })
	if len(found) > 0 && first.object.kind != 0 {
		p.remember([]object{first.object})
	}
	return found
}

// isNamedIn reports whether a command has a word of what an action is done to, by any of its phrases.
func isNamedIn(room *atlas.Room, action *atlas.Command, command string) bool {
	words := spell.Words(parse.Head(command))
	return actionsWhere(room, func(c *atlas.Command) bool {
		own := slices.Concat(c.Pattern.First, c.Pattern.Second)
		return isSameAction(c, action) &&
			(c == action && own == nil || slices.ContainsFunc(own, func(word string) bool { return parse.Has(words, word) }))
	}) != nil
}

// wayIn returns the direction that a command spells, with or without "go".
func wayIn(typed string) (atlas.Direction, bool) {
	if d, ok := atlas.ParseDirection(typed); ok || !strings.Contains(typed, " ") {
		return d, ok
	}
	s := parse.Parse(typed)
	d, ok := atlas.ParseDirection(s.Rest)
	return d, ok && s.Verb == "go"
}

// meaning is a player's words for an object, and the thing that they name, if any.
type meaning struct {
	words  []string
	object object
	// names are the words that stand for the object.
	names []string
	// seen reports whether a word is on the screen. It is nil if the words must be exact.
	seen func(word string) bool
}

func (t *turns) meaningOf(p *player, text string, words []string) meaning {
	m := meaning{words: words, seen: func(word string) bool { return t.nouns.mention(p.room, []string{word}) != "" }}
	if o, ok := t.nouns.quietly(p, text); ok {
		// A pronoun, a slip or the start of a name stands for all of it.
		own := o.words()
		if m.object, m.names = o, ownWords(p.room, o); len(words) > 0 && words[0] != "room" && !slices.ContainsFunc(words, func(word string) bool { return parse.Has(own, word) }) {
			m.words = spell.Words(o.name)
		}
	}
	return m
}

func (m meaning) is(written []string) bool {
	if m.seen == nil {
		return slices.Equal(m.words, written)
	}
	return parse.Alike(m.words, written, m.names, m.seen)
}

// ownWords are those of a thing's names, less any that is the whole name of another: the
// water wheel is not the water. A stranger's room may have too many names to compare.
func ownWords(room *atlas.Room, o object) []string {
	switch {
	case !o.is(anyKind):
		return nil
	case o.thing == nil || isStrangers(room):
		return o.words()
	}
	return slices.DeleteFunc(o.words(), func(word string) bool {
		isNamed := func(thing atlas.Thing) bool { return slices.Contains(thing.Names, word) }
		return !isNamed(*o.thing) && slices.ContainsFunc(room.Things, isNamed)
	})
}

// means reports whether a player's two objects are those of a builder's phrase.
func (t *turns) means(p *player, own parse.Pattern, first, second meaning) bool {
	// What it is done with may be added, or left out if it is in hand.
	if first.is(own.First) && (second.is(own.Second) || len(own.Second) == 0 && second.object.kind != 0 ||
		len(second.words) == 0 && first.seen != nil && t.nouns.names(p, strings.Join(own.Second, " "), heldKinds)) {
		return true
	}
	// "Give the dog the bone" is "give the bone to the dog".
	for at := 1; at < len(first.words) && len(second.words) == 0 && first.seen != nil && own.Verb == "give"; at++ {
		to, gift := first.words[:at], first.words[at:]
		if t.meaningOf(p, strings.Join(to, " "), to).is(own.Second) && t.meaningOf(p, strings.Join(gift, " "), gift).is(own.First) {
			return true
		}
	}
	return false
}

// actionsSpoken returns the actions that speech or a gesture could mean.
func (t *turns) actionsSpoken(p *player, v *verb, typed string) []*atlas.Command {
	// A phrase has no marks, and 'jump is only said.
	if action := actionPhrased(p.room, typed); action != nil && action.Pattern.Verb == parse.Parse(typed).Verb {
		return []*atlas.Command{action}
	}
	return t.actionsLike(p, v, typed)
}
