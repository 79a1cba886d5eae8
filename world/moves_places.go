package world

import (
	"cmp"
	"slices"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/parse"
)

// knownPlaces returns the rooms that some words fit best, of those that p could find
// the way to, nearest first and one of each title.
func (m *moves) knownPlaces(p *player, words []string) (found []*atlas.Room, best parse.Fit) {
	if len(words) == 0 {
		return nil, parse.None
	}
	count := 0
	steps := atlas.Search(p.room, m.atlas.Onward(func(from *atlas.Room, exit *atlas.Exit) bool {
		// Locks in another story cannot be tried from here.
		isOpen := !exit.IsSet() || (from.Adventure == nil || from.Adventure == p.room.Adventure) && passable(p, from, exit)
		count++
		return count <= limit.PlacesKnown*len(atlas.Directions)/2 && isOpen &&
			(exit.To.Adventure == nil || exit.To.Adventure.Annex || exit.To.Adventure == p.room.Adventure)
	}))
	steps = steps[:min(len(steps), limit.PlacesKnown)]
	for _, step := range steps {
		fit := parse.Fits(words, max(best, parse.Slip), step.Room.Title)
		if fit > best {
			found, best = nil, fit
		}
		if fit != parse.None && !slices.ContainsFunc(found, func(room *atlas.Room) bool { return room.Title == step.Room.Title }) {
			found = append(found, step.Room)
		}
	}
	if best >= parse.Whole {
		return found, best
	}
	if room := m.atlas.RoomNamed(strings.Join(words, " ")); room != nil && room.Adventure == nil && !p.inOwnWorld() {
		return []*atlas.Room{room}, parse.Exact
	}
	// The people and landmarks of the world are common knowledge; an adventure's are not.
	for _, step := range steps[:min(len(steps), limit.PlacesKnownWell)] {
		if room := step.Room; room.Adventure == nil && !p.inOwnWorld() && hasLandmark(room, words) {
			return []*atlas.Room{room}, parse.Whole
		}
	}
	return found, best
}

// placeElsewhere returns the one room that some words surely name, if it is not p's own, or nil.
func (m *moves) placeElsewhere(p *player, words ...string) *atlas.Room {
	if found, fit := m.knownPlaces(p, words); fit >= parse.Whole && len(found) == 1 && found[0] != p.room {
		return found[0]
	}
	return nil
}

func hasLandmark(room *atlas.Room, words []string) bool {
	return slices.ContainsFunc(room.Creatures, func(c *atlas.Creature) bool {
		return len(c.Wanders) == 0 && parse.Fits(words, parse.Exact, c.Name, c.Names...) == parse.Exact
	}) || slices.ContainsFunc(room.Things, func(t atlas.Thing) bool { return parse.Fits(words, parse.Exact, t.Names[0]) == parse.Exact })
}

// placesNamed returns the rooms that typed could mean: by a name that travel knows, by
// title, or by a player or a landmark that is there.
func (m *moves) placesNamed(p *player, typed string) []*atlas.Room {
	noun := parse.ReadNoun(typed)
	if other := m.byName[naming.Fold(noun.Text)]; other != nil && other != p && m.destination(typed) == nil && !other.Ignores(p.ID) {
		return []*atlas.Room{other.room}
	}
	found, fit := m.knownPlaces(p, noun.Words)
	if to := m.destination(typed); to != nil && (fit < parse.Whole || !p.inOwnWorld() && (fit < parse.Exact || len(noun.Words) == 1)) {
		return []*atlas.Room{to}
	}
	if i := slices.IndexFunc(found, func(room *atlas.Room) bool {
		return slices.Contains(p.chosen, room.Title) || len(found) > 1 && endsWith(p.command, room.Title)
	}); i >= 0 {
		return found[i : i+1]
	}
	switch name := strings.Join(noun.Words, " "); {
	case found != nil || p.inOwnWorld():
	case name == "bank" && m.atlas.Bank != nil:
		return []*atlas.Room{m.atlas.Bank}
	case name == "home" || name == "town":
		return []*atlas.Room{cmp.Or(m.atlas.Rest, m.atlas.Refuge)}
	}
	return found
}

// endsWith finds all of a title in a command, even if it ends in a word that is filler elsewhere, as "The Hall, Now" does.
func endsWith(command, title string) bool {
	return strings.HasSuffix(parse.Phrase(command), " "+parse.Phrase(title))
}

// headFor travels to a place that p names, or asks which, and reports whether there is any.
func (m *moves) headFor(p *player, typed string) bool {
	found := m.placesNamed(p, typed)
	switch len(found) {
	case 0:
		return false
	case 1:
		m.travelSafely(p, found[0])
	default:
		m.askWhich(p, titlesOf(found))
	}
	return true
}

func titlesOf(rooms []*atlas.Room) (titles []string) {
	for _, room := range rooms {
		titles = append(titles, room.Title)
	}
	return titles
}

// isTitleElsewhere reports whether typed is the whole title of another room of the areas.
// Any stones that lie about would otherwise pass for the Standing Stones.
func (m *moves) isTitleElsewhere(p *player, typed string) bool {
	room := m.atlas.RoomNamed(parse.Phrase(typed))
	return room != nil && room != p.room && room.Adventure == nil && p.room.Adventure == nil && parse.Phrase(room.Title) == parse.Phrase(typed)
}

// goTo goes to a place, or by way of something that is here.
func (m *moves) goTo(p *player, typed string) {
	o, isHere := m.nouns.quietly(p, typed)
	exit := m.nouns.wayBy(p, o)
	switch {
	case m.isTitleElsewhere(p, typed) && m.headFor(p, typed):
	case exit != nil && !passable(p, p.room, exit):
		m.walk(p, exit.Way)
	case exit != nil && m.destination(typed) == nil:
		m.travelSafely(p, exit.To)
	// To go to the well is not to climb into it.
	case isHere && m.turns.doOneOf(p, m.turns.actionsOn(p, o, "go", either(p.commandHas("to"), "go", "enter"))):
	case (!isHere || o.is(backdrop|thisRoom|lostSoul) || m.destination(typed) != nil) && m.headFor(p, typed):
	case isHere && !o.is(villain):
		p.remember([]object{o})
		m.say(p, joined(about(teach(msg.Plain, "You are as near to {it} as you need to be."), o), m.replies.otherwise(p, o)))
	case m.atlas.Shop != nil && parse.Has([]string{"shop", "store", "market"}, parse.Phrase(typed)):
		m.balk(p, m.replies.shop.directions(p))
	default:
		refusal := either(strings.Contains(typed, " "), "It is not clear which way that is.", "You can't go that way.")
		m.balk(p, joined(text(refusal+m.choiceOfExits(p)), teach(msg.Plain, " `map` names the places that you can go to.")))
	}
}

// travelSafely is travelTo for a room that the player may not know to be dangerous.
func (m *moves) travelSafely(p *player, to *atlas.Room) {
	d, a := m.hazards.in(to), to.Adventure
	switch {
	case to == p.room:
		m.travelTo(p, to)
	case a != p.room.Adventure && m.isDraft(a):
		m.balk(p, teach(msg.Plain, "That is inside a draft. Its author's party may go in: `build with NAME`."))
	case d != nil:
		m.balk(p, text("Not tonight: at "+the(to.Title)+to.Title+", "+d.warning+". To go in spite of that, and lose 1 health, walk there step by step."))
	case m.dangerous(to) && !m.isBarn(to) && m.placeSeenBy(p, to) == to.Title:
		m.balk(p, text("There is danger in "+the(to.Title)+to.Title+". To go in spite of that, walk there step by step."))
	case a != nil && a != p.room.Adventure && !a.Annex:
		m.balk(p, m.wayInto(p, a))
	case a != nil && a != p.room.Adventure && to != a.Start:
		// A run begins at its start, so the rest is a journey of its own.
		p.push("go to "+to.Title, aliased)
		m.travelTo(p, a.Start)
	default:
		m.travelTo(p, to)
	}
}

// seeksPlayers reports whether what follows "find" asks who is playing.
func seeksPlayers(typed string) bool {
	return isOneOf(typed, "everyone", "everybody", "people", "players", "anyone")
}

// findSelf also points to "who", as "where" alone lists the players in other games.
func (m *moves) findSelf(p *player, typed string) {
	if m.sight.showPlace(p); typed == "" && !m.atlas.Solo {
		m.say(p, teach(msg.Faint, "`who` says where everyone else is."))
	}
}

// find says where something is.
func (m *moves) find(p *player, typed string) {
	o, _ := m.nouns.quietly(p, typed)
	isPlace := o.exit != nil || m.destination(typed) != nil
	switch places := m.placesNamed(p, typed); {
	case typed == "" || o.is(self):
		m.findSelf(p, typed)
	case seeksPlayers(typed) && !m.atlas.Solo:
		m.sight.who(p, "")
	case o.is(heldKinds):
		m.say(p, about(teach(msg.Plain, "You are carrying {it}."), o))
	case o.is(villain), o.is(fixture|peril) && !isPlace:
		m.sight.describe(p, o)
	case o.is(anyKind) && !isPlace:
		m.say(p, about(teach(msg.Plain, "Right here: `look {name}`."), o))
	case len(places) > 1:
		m.askWhich(p, titlesOf(places))
	case len(places) == 1 && places[0] == p.room:
		m.say(p, text("You are there now."))
	case len(places) == 1 && m.placeSeenBy(p, places[0]) != places[0].Title:
		m.say(p, text("In "+m.placeSeenBy(p, places[0])+"."))
	case len(places) == 1:
		where := places[0].Title + ". "
		if a := places[0].Adventure; a != nil && a != p.room.Adventure {
			where = a.Title + ": " + where
		} else if way := m.safeWay(p, places[0]); len(way) > 0 {
			where += "Start by going " + way[0].Way.String() + ". "
		}
		m.say(p, joined(text(either(isStrangers(places[0]), "", where)), m.wayTo(p, places[0])))
	case p.room.Adventure != nil:
		m.say(p, teach(msg.Plain, "Finding things is the adventure. `map` shows the rooms nearby, and `hint` names the one that matters next."))
	default:
		m.say(p, m.withTopic(p, teach(msg.Plain, "You have no idea where that is. `search` lists what is here, `map` shows the land, and those who live there may know more if you `ask`."), typed))
	}
}

func (m *moves) wayInto(p *player, a *atlas.Adventure) msg.Line {
	return named(teach(msg.Plain, "That is inside an adventure: `{name}`."), m.playCommand(p, a))
}

// wayTo is a sentence that gives the command for going to a room.
func (m *moves) wayTo(p *player, to *atlas.Room) msg.Line {
	// Outside its adventure, a stranger's title could mean anything.
	if isStrangers(to) && to.Adventure != p.room.Adventure {
		return m.wayInto(p, to.Adventure)
	}
	wording := either(m.inBarn(p), "`leave` first, and then ", "") + "`go to {name}` takes you there."
	return named(teach(msg.Plain, ownText(wording)), strings.ToLower(to.Title))
}
