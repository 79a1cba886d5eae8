package world

import (
	"cmp"
	"slices"
	"strconv"

	"barnmud/world/atlas"
	"barnmud/world/msg"
	"barnmud/world/parse"
)

func (s *sight) readVerb(p *player, typed string) {
	objects := parse.Split(typed)
	target := objects.First
	if _, err := strconv.Atoi(target); err == nil && p.room == s.atlas.Noticeboard {
		s.traces.showNotices(p)
		return
	}
	if _, isHere := s.nouns.quietly(p, target); !isHere && parse.Has([]string{"writing", "word", "text", "letter"}, parse.Phrase(target)) {
		target = cmp.Or(objects.Second, either(p.room == s.atlas.Inscribed, "", target))
	}
	// Someone who has been spoken to since is not what is to be read.
	if o, _ := s.nouns.quietly(p, target); o.is(beingKinds) && parse.ReadNoun(target).Pronoun {
		target = ""
	}
	inscribed := target == "" || parse.Fits(parse.Words(target), parse.Slip, "inscription") != parse.None
	if inscribed && p.room == s.atlas.Inscribed {
		p.it = append(p.it[:0], "inscription")
		s.readInscription(p)
		return
	}
	if i := slices.IndexFunc(p.room.Things, func(t atlas.Thing) bool { return t.Shows != "" }); target == "" && i >= 0 {
		target, inscribed = p.room.Things[i].Names[0], false
	}
	switch o, isHere := s.nouns.quietly(p, cmp.Or(target, "inscription")); {
	case isHere && p.room == s.atlas.Inscribed && o.is(fixture) && slices.Contains(o.thing.Names, "inscription"):
		s.readInscription(p)
	case isHere || !inscribed:
		s.look(p, cmp.Or(target, "inscription"))
	case s.atlas.Inscribed != nil && !p.inOwnWorld():
		s.say(p, worded(msg.Plain, s.atlas.Words.Unwritten, "There is no inscription here. It is in: "+s.atlas.Inscribed.Title+"."))
	case target == "":
		s.askFor(p, text("Read what?"), "")
	default:
		s.notHere(p, target)
	}
}

func (s *sight) readInscription(p *player) {
	s.say(p, text("You trace the worn letters with a finger:"))
	for _, row := range inscription(s.atlas) {
		s.say(p, row)
	}
}

func inscription(a *atlas.Atlas) []msg.Message {
	verse := make([]msg.Message, len(a.Inscription))
	for i, row := range a.Inscription {
		verse[i] = msg.Line{Spans: []msg.Span{span(msg.Verse, "  "+row)}, Hang: 4}
	}
	return verse
}
