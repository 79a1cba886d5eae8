package world

import (
	"slices"
	"strings"
	"time"

	"barnmud/world/atlas"
	"barnmud/world/msg"
	"barnmud/world/spell"
)

// creatures has the people of a builder's rooms, and the locals.
type creatures struct {
	*kernel
	things *things
	turns  *turns
	// ticking is true while a tick is set, and shown is the last that was announced.
	ticking bool
	shown   int64
}

// wanderTick is how long a wanderer stays in each room. Where it is follows from the
// clock alone, so all see the same and nothing is saved.
const wanderTick = 30 * time.Second

func roomAt(c *atlas.Creature, tick int64) *atlas.Room {
	return c.Wanders[(uint64(tick)+uint64(c.Wanders[0].Number))%uint64(len(c.Wanders))]
}

// here returns those in p's room, and starts the clock if any may come or go.
func (cs *creatures) here(p *player) (present []*atlas.Creature) {
	for _, c := range p.room.Creatures {
		if len(c.Wanders) > 0 {
			cs.keepTicking()
		}
		if len(c.Wanders) == 0 || roomAt(c, cs.shown) == p.room {
			present = append(present, c)
		}
	}
	return present
}

func (cs *creatures) keepTicking() {
	if cs.ticking {
		return
	}
	cs.ticking, cs.shown = true, cs.now.UnixNano()/int64(wanderTick)
	cs.after(time.Unix(0, (cs.shown+1)*int64(wanderTick)).Sub(cs.now), cs.tick)
}

func (cs *creatures) tick() {
	before := cs.shown
	cs.ticking = false
	for _, p := range cs.everyone.players {
		for _, c := range p.room.Creatures {
			if len(c.Wanders) == 0 {
				continue
			}
			cs.keepTicking()
			if was, is := roomAt(c, before) == p.room, roomAt(c, cs.shown) == p.room; was != is && !cs.place(p.room).crowded() {
				cs.notify(p, line(span(msg.Name, titled(c.Name)), plain(either(is, " wanders in.", " wanders off."))))
				cs.touch(p)
			}
		}
	}
}

func (cs *creatures) names(p *player) (names []string) {
	for _, c := range cs.here(p) {
		names = append(names, c.Name)
	}
	return names
}

func (cs *creatures) show(p *player) {
	l := newListing("Also here: ", 2)
	for _, name := range cs.names(p) {
		l.add(msg.Span{Text: name, Style: msg.Name, Command: "talk to " + name})
	}
	cs.sayListing(p, l)
}

// find returns the creature that typed means, or tells p why none.
func (cs *creatures) find(p *player, typed string) *atlas.Creature {
	present, names := cs.here(p), cs.names(p)
	if typed == "" && len(present) == 1 {
		return present[0]
	}
	name, ok := cs.things.choose(p, names, typed, either(typed == "", "Whom do you mean?", `You don't see "`+excerpt(typed)+`" here.`))
	if !ok {
		return nil
	}
	return present[slices.Index(names, name)]
}

func (cs *creatures) talk(p *player, whom string) {
	if word, rest := firstWord(whom); strings.EqualFold(word, "to") || strings.EqualFold(word, "with") {
		whom = rest
	}
	names, speech := cs.names(p), p.room.Talk
	switch {
	case len(names) == 0 && len(speech) == 0:
		cs.say(p, worded(msg.Plain, either(p.room.Adventure == nil || p.room.Adventure.Annex, cs.atlas.Words.NoLocals, ""), "There is nobody here to talk to."))
	case len(speech) == 0 || len(matching(names, whom)) > 0:
		c := cs.find(p, either(spell.Bare(whom) == "locals", "", whom))
		if c == nil {
			return
		}
		if speech = c.Talk; len(speech) == 0 {
			speech = []atlas.Text{titled(c.Name) + either(len(c.Topics) > 0, " waits to be asked about something.", " has nothing to say.")}
		}
	}
	for _, paragraph := range speech {
		cs.sayText(p, msg.Plain, paragraph)
	}
}

func (cs *creatures) ask(p *player, typed string) {
	words := strings.Fields(typed)
	at := slices.IndexFunc(words, func(word string) bool { return strings.EqualFold(word, "about") })
	if at < 0 || at == len(words)-1 {
		cs.say(p, teach(msg.Plain, "Ask whom about what? `ask NAME about TOPIC`."))
		return
	}
	// A name may have the word in it, so a whole command is tried first.
	whole := atlas.Phrase("ask " + typed)
	for _, c := range cs.here(p) {
		if i := slices.IndexFunc(c.Topics, func(topic *atlas.Command) bool { return atlas.Phrase(topic.Typed) == whole }); i >= 0 {
			cs.turns.do(p, c.Topics[i], noAnswerFrom(c))
			return
		}
	}
	c := cs.find(p, strings.Join(words[:at], " "))
	if c == nil {
		return
	}
	about := atlas.Phrase(strings.Join(words[at+1:], " "))
	i := slices.IndexFunc(c.Topics, func(topic *atlas.Command) bool { return topic.Phrase == about })
	if i < 0 {
		i = slices.IndexFunc(c.Topics, func(topic *atlas.Command) bool { return strings.Contains(" "+about+" ", " "+topic.Phrase+" ") })
	}
	if i < 0 {
		cs.say(p, text(noAnswerFrom(c)))
		return
	}
	cs.turns.do(p, c.Topics[i], noAnswerFrom(c))
}

func noAnswerFrom(c *atlas.Creature) string {
	return titled(c.Name) + " has nothing to say about that."
}
