package world

import (
	"slices"
	"strconv"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/rules"
)

// sight describes places, and what and who is in them.
type sight struct {
	*kernel
	creatures *creatures
	facts     *facts
	hazards   *hazards
	moves     *moves
	nouns     *nouns
	turns     *turns
	shop      *shop
	souls     *souls
	standing  *standing
	things    *things
	traces    *traces
}

// showPlace describes where p stands, in the shape that clients' mappers read:
// the title first and the exits last.
func (s *sight) showPlace(p *player) { s.showRoom(p, false) }

// showArrival is showPlace for one who has walked in.
func (s *sight) showArrival(p *player) {
	s.showRoom(p, p.Settings.Brief)
	s.showNewPicture(p)
}

// showNewPicture shows the picture of an adventure's room, unless p has lately seen it.
func (s *sight) showNewPicture(p *player) {
	if picture := p.room.Picture; picture != nil && p.inOwnWorld() && !p.Settings.Brief && !slices.Contains(p.pictures, picture) {
		p.pictures = append(p.pictures[max(0, len(p.pictures)+1-limit.PicturesRemembered):], picture)
		s.say(p, pictureFor(p, picture, msg.Plain))
	}
}

func (s *sight) showRoom(p *player, briefly bool) {
	here := s.place(p.room)
	if here.scenery == nil {
		here.scenery = s.newScenery(p.room)
	}
	if p.amongStrangers() {
		title := s.strangersTitle(p.room)
		title.Under = &prompts[p.shownHealth()]
		if s.say(p, title); !briefly {
			s.sayText(p, msg.Plain, p.room.Description)
		}
	} else if s.say(p, here.scenery.titles[p.shownHealth()]); !briefly {
		for _, m := range here.scenery.description {
			s.say(p, m)
		}
	}
	s.showLines(p, p.room.Lines)
	s.showLair(p)
	s.hazards.warn(p)
	s.things.showLying(p)
	s.showNeighbours(p)
	s.creatures.show(p)
	s.souls.showHaunts(p)
	s.things.showCarried(p)
	if seen := s.exitsFor(p, p.room); len(seen) < len(s.atlas.Exits(p.room)) {
		s.sayListing(p, s.listExits(seen))
	} else {
		s.say(p, here.scenery.exits)
	}
	s.facts.sendRoom(p)
}

// neighbours appends the names of the others in p's place who can be named, and
// says how many more there are.
func (s *sight) neighbours(p *player, names []string) (named []string, more int) {
	here := s.place(p.room)
	most := len(here.players) - 1
	if here.crowded() {
		most = limit.Named
	}
	for _, other := range here.players {
		if len(names) == most {
			break
		}
		if other != p {
			s.reveal(other.namedIn)
			names = append(names, other.Name)
		}
	}
	return names, len(here.players) - 1 - len(names)
}

func (s *sight) neighbourNames(p *player) []string { return namesBut(p, s.place(p.room).players) }

func (s *sight) showNeighbours(p *player) {
	names, more := s.neighbours(p, make([]string, 0, limit.Crowd))
	here := s.place(p.room)
	switch {
	case len(names) == 0:
	// One who would be named is shown a list of their own.
	case !here.crowded() || int(p.slots[inPlace]) < limit.Named:
		s.say(p, listNeighbours(strings.Join(names, ", "), more))
	default:
		if here.roll == nil {
			here.roll = &roll{}
		}
		s.say(p, here.roll.line(names, more))
	}
}

func listNeighbours(names string, more int) msg.Message {
	label, named := span(msg.Faint, "Here: "), span(msg.Name, names)
	if more == 0 {
		return msg.Line{Spans: []msg.Span{label, named}, Hang: listingHang}
	}
	return msg.Line{Spans: []msg.Span{label, named, plain(" and " + strconv.Itoa(more) + " more")}, Hang: listingHang}
}

// roll keeps the lines that name a crowd. The names change far less often than the count,
// which goes up and down among a few numbers.
type roll struct {
	names  []string
	joined string
	lines  [32]struct {
		more int
		line msg.Message
	}
}

func (r *roll) line(names []string, more int) msg.Message {
	if !slices.Equal(names, r.names) {
		*r = roll{names: append(r.names[:0], names...), joined: strings.Join(names, ", ")}
	}
	kept := &r.lines[more%len(r.lines)]
	if kept.line == nil || kept.more != more {
		kept.more, kept.line = more, listNeighbours(r.joined, more)
	}
	return kept.line
}

// scenery is the part of a place's description that never changes. It is built
// once, as showing a place is most of what the server does.
type scenery struct {
	// titles has one for each prompt. They and the description are empty if a player wrote them.
	titles      [len(prompts)]msg.Message
	description []msg.Message
	// exits lists the hidden ones too.
	exits msg.Message
}

func (s *sight) newScenery(room *atlas.Room) *scenery {
	exits := s.listExits(s.atlas.Exits(room))
	built := &scenery{exits: exits.line()}
	if isStrangers(room) {
		return built
	}
	title := msg.Text(msg.Title, room.Title)
	for health := range prompts {
		title.Under = &prompts[health]
		built.titles[health] = title
	}
	built.description = paragraphs(msg.Plain, room.Description)
	return built
}

func (k *kernel) listExits(exits []*atlas.Exit) listing {
	l := k.newListing("Exits: ")
	for _, exit := range exits {
		l.add(msg.Span{Text: exit.Way.String(), Style: msg.Exit, Command: exit.Way.String()})
	}
	// Mappers look for this line, so it is never left out.
	if l.empty() {
		l.add(span(msg.Faint, "none"))
	}
	return l
}

// showLines says the part of a description that depends on how things stand.
func (s *sight) showLines(p *player, lines []*atlas.Rule) {
	for _, rule := range lines {
		if prose := either(rules.Holds(rule.Condition, p.stateIn(p.room)), rule.Say, rule.Else); prose != "" {
			s.sayText(p, msg.Plain, prose)
		}
	}
}

// brief turns on or off the leaving out of descriptions, which "look" always gives.
func (s *sight) brief(p *player, how string) {
	p.Settings.Brief = !p.Settings.Brief
	if how = strings.ToLower(how); how == "on" || how == "off" {
		p.Settings.Brief = how == "on"
	}
	s.changed(p)
	if p.Settings.Brief {
		s.say(p, teach(msg.Good, "Brief mode is on: as you walk, rooms are shown without their descriptions. `look` gives one, and `brief off` all."))
	} else {
		s.say(p, msg.Text(msg.Good, "Brief mode is off: every room is described in full."))
	}
}
