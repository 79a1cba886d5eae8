package world

import (
	"cmp"
	"slices"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/msg"
	"barnmud/world/parse"
	"barnmud/world/spell"
)

// goVerb takes a direction, or anything that names a way or a place.
func (m *moves) goVerb(p *player, typed string) {
	o := parse.Split(typed)
	word, _ := parse.FirstWord(o.First)
	d, isWay := atlas.ParseDirection(typed)
	if !isWay {
		d, isWay = atlas.ParseDirection(strings.Join(parse.ReadNoun(o.First).Words, " "))
	}
	first, startsWithWay := atlas.ParseDirection(word)
	slip := slices.IndexFunc(atlas.Directions[:], func(d atlas.Direction) bool { return parse.IsSlip(strings.ToLower(typed), d.String()) })
	switch {
	case isWay:
		m.goWay(p, d)
	case startsWithWay && o.Lead == "" && m.seemsExit(p, first):
		m.goWay(p, first)
	case o.First == "":
		m.askFor(p, text("Go where?"+m.choiceOfExits(p)), "")
	case goesFurther(typed), goesRound(typed) && m.nouns.names(p, strings.TrimPrefix(o.First, word+" "), creature):
		m.balk(p, text("Say which way by the compass."+m.choiceOfExits(p)))
	case o.Lead == "up" || o.Lead == "down":
		m.climb(p, typed)
	case slip >= 0 && !m.nouns.names(p, typed, anyKind):
		m.suggest(p, text("You can't go that way. "), atlas.Directions[slip].String(), "")
	default:
		m.goTo(p, strings.TrimSpace(o.First+" "+o.Link+" "+o.Second))
	}
}

// goesFurther reports whether what follows "go" starts as "deeper into the house" does, which names no way.
func goesFurther(typed string) bool {
	_, found := cutWord(typed, "deeper", "further", "farther")
	_, isWay := atlas.ParseDirection(typed[strings.LastIndexByte(typed, ' ')+1:])
	return found && !isWay
}

// goesRound reports whether what follows "go" starts as "past the guard" does.
func goesRound(typed string) bool {
	_, found := cutWord(typed, "past", "around", "round", "behind", "by")
	return found
}

func (m *moves) goWay(p *player, d atlas.Direction) {
	if m.seemsExit(p, d) {
		m.walk(p, d)
		return
	}
	m.balk(p, text("You can't go that way."+m.choiceOfExits(p)))
}

// choiceOfExits is a sentence that follows another.
func (m *moves) choiceOfExits(p *player) string {
	var ways []string
	for _, exit := range m.exitsFor(p, p.room) {
		way := exit.Way.String()
		if exit.Way <= atlas.West && m.floorsBy(p, exit) != 0 {
			way += either(m.floorsBy(p, exit) > 0, " (upstairs)", " (downstairs)")
		}
		ways = append(ways, way)
	}
	if ways == nil {
		return " There is no way out."
	}
	return " You can go " + series(ways, "or") + "."
}

// floorsBy returns how many floors an exit climbs.
func (m *moves) floorsBy(p *player, exit *atlas.Exit) int {
	if from, to := p.room, exit.To; exit.Way < atlas.Up && from.At != nil && to.At != nil && from.Area == to.Area {
		return to.At.Floor - from.At.Floor
	}
	return exit.Way.Step().Floor
}

// enter goes into or along something that the room describes.
func (m *moves) enter(p *player, typed string) {
	what := parse.Split(typed).First
	if what == "" {
		if m.walkOnly(p, func(exit *atlas.Exit) bool { return m.leadsInside(p, exit) }) {
			return
		}
		m.askFor(p, joined(text("Enter what?"+m.choiceOfExits(p)), m.barnPointer(p)), "")
		return
	}
	if d, ok := m.wayNamedIn(p, typed); ok {
		m.goWay(p, d)
		return
	}
	if _, isHere := m.nouns.quietly(p, what); !isHere && m.headFor(p, what) {
		return
	}
	switch o, ok := m.nouns.one(p, what, door); {
	case !ok:
	case m.nouns.wayBy(p, o) != nil:
		m.walk(p, m.nouns.wayBy(p, o).Way)
	case m.turns.doOneOf(p, m.turns.actionsOn(p, o, enteringVerbs...)):
	case o.is(thisRoom):
		m.say(p, text("You are there already."+m.choiceOfExits(p)))
	case !o.is(backdrop) || !m.headFor(p, what):
		m.balk(p, about(teach(msg.Plain, ownText("You find no way on by {it}."+m.choiceOfExits(p))), o))
	}
}

// wayNamedIn reads "the door to the east" and "the north road", in which the compass says which
// is meant. It reports false for a builder's own name, as a "north stair" may lead up.
func (m *moves) wayNamedIn(p *player, typed string) (atlas.Direction, bool) {
	words := spell.Words(parse.Head(typed))
	d, ok := compassIn(words)
	if !ok || !slices.ContainsFunc(words, func(word string) bool { return parse.Has(wayWords, word) }) {
		return d, false
	}
	name := parse.ReadNoun(parse.Split(typed).First).Words
	if _, isInName := compassIn(name); !isInName {
		return d, true
	}
	found, _ := m.nouns.best(p, name, anyKind, parse.Exact)
	return d, found == nil && m.placeElsewhere(p, name...) == nil
}

// enteringVerbs are those of a builder's actions that count as going into a thing.
var enteringVerbs = []string{"enter", "go", "climb", "swim", "sit"}

// leadsInside reports whether an exit leads into the barn or another adventure. Nothing else has an inside.
func (m *moves) leadsInside(p *player, exit *atlas.Exit) bool {
	return m.isBarn(exit.To) || exit.To.Adventure != nil && exit.To.Adventure != p.room.Adventure
}

func (m *moves) barnPointer(p *player) msg.Line {
	if m.atlas.Barn == nil || p.room.Adventure != nil {
		return msg.Line{}
	}
	return teach(msg.Plain, " For the barn, `travel barn` first.")
}

// walkOnly takes the one exit that passes a test, and reports false if there is not just one.
func (m *moves) walkOnly(p *player, test func(*atlas.Exit) bool) bool {
	exits := slices.DeleteFunc(slices.Clone(m.exitsFor(p, p.room)), func(exit *atlas.Exit) bool { return !test(exit) })
	if len(exits) == 1 {
		m.walk(p, exits[0].Way)
	}
	return len(exits) == 1
}

// climb goes up or down, by a thing that is named or else by whatever stairs there are.
func (m *moves) climb(p *player, typed string) {
	if d, ok := m.wayNamedIn(p, typed); ok {
		m.goWay(p, d)
		return
	}
	objects := parse.Split(typed)
	down := objects.Lead == "down" || objects.Link == "down"
	// With no word of up or down, stairs may be climbed either way.
	isRightWay := func(exit *atlas.Exit) bool {
		floors := m.floorsBy(p, exit)
		return (floors <= 0 || !down) && (floors >= 0 || objects.Lead != "up")
	}
	o, isHere := m.nouns.quietly(p, objects.First)
	if objects.First == "" {
		o, isHere = m.stairs(p, down)
	}
	exit := m.nouns.wayBy(p, o)
	switch isStairs := objects.First == "" || parse.Has(stairWords, parse.Phrase(objects.First)); {
	case exit != nil && isRightWay(exit):
		m.walk(p, exit.Way)
	case isStairs && m.changeFloor(p, isRightWay):
	case isHere && m.turns.doOneOf(p, m.turns.actionsOn(p, o, "climb", "enter")):
	case isStairs && !isHere || exit != nil:
		m.balk(p, text("There is no way "+either(down, "down", "up")+" from here."+m.choiceOfExits(p)))
	default:
		if o, ok := m.nouns.one(p, cmp.Or(objects.First, o.name), 0); ok {
			refusal := either(o.nameEndsIn(roadWords), "Say which way by the compass.", "Climbing {it} would get you nowhere.")
			m.balk(p, about(teach(msg.Plain, ownText(refusal+m.choiceOfExits(p))), o))
		}
	}
}

// stairs returns the room's own, unless they would lead up into danger unasked.
func (m *moves) stairs(p *player, down bool) (object, bool) {
	for i := range stairWords {
		found, _ := m.nouns.best(p, stairWords[i:i+1], fixture, parse.Whole)
		if len(found) == 1 && (found[0].exit == nil || down || !m.dangerous(found[0].exit.To)) {
			return found[0], true
		}
	}
	return object{}, false
}

// changeFloor takes the one exit up that is allowed, or else the one down.
func (m *moves) changeFloor(p *player, isAllowed func(*atlas.Exit) bool) bool {
	return m.walkOnly(p, func(exit *atlas.Exit) bool { return m.floorsBy(p, exit) > 0 && isAllowed(exit) }) ||
		m.walkOnly(p, func(exit *atlas.Exit) bool { return m.floorsBy(p, exit) < 0 && isAllowed(exit) })
}

// out leaves by the way that plainly leads outside, if there is one.
func (m *moves) out(p *player, _ string) {
	switch a := p.room.Adventure; {
	case a != nil && m.walkOnly(p, func(exit *atlas.Exit) bool { return exit.To.Adventure != a }):
	case len(m.exitsFor(p, p.room)) == 1 && m.walkOnly(p, func(exit *atlas.Exit) bool { return !m.dangerous(exit.To) }):
	case a != nil:
		m.balk(p, joined(text("Which way?"+m.choiceOfExits(p)), teach(msg.Plain, " `back` is the way you came, and `leave` takes you right out.")))
	default:
		m.balk(p, joined(text("Which way?"+m.choiceOfExits(p)), teach(msg.Plain, " `back` is the way you came, and `quit` leaves the game.")))
	}
}

// back returns to where the last walk or journey began.
func (m *moves) back(p *player, _ string) {
	to := m.room(p.cameFrom)
	if to == nil {
		m.balk(p, text("You did not walk here, so there is no way back to take."+m.choiceOfExits(p)))
		return
	}
	m.travelSafely(p, to)
}

// showExits says where each exit leads.
func (m *moves) showExits(p *player, _ string) {
	exits := m.exitsFor(p, p.room)
	if len(exits) == 0 {
		m.say(p, text("There is no way out."))
	}
	for _, exit := range exits {
		way, leads := exit.Way.String(), exit.To.Title
		switch d := m.hazards.in(exit.To); {
		case !passable(p, p.room, exit):
			leads = cmp.Or(exit.Door, "a way") + ", shut to you"
		case m.inBarn(p):
			way = "leave"
		case d != nil:
			leads += ", where " + d.warning
		case isVillains(exit.To):
			leads += ", where danger waits"
		case m.isBarn(exit.To):
			leads += ", whose door is safe, though to go in may cost your life"
		}
		m.say(p, msg.Line{Hang: 4, Spans: []msg.Span{plain("  "), {Text: way, Style: msg.Exit, Command: way}, plain(": " + leads)}})
	}
}

// open changes nothing, as a door lets through whoever meets its condition.
func (m *moves) open(p *player, typed string) {
	if d, ok := m.wayNamedIn(p, typed); ok {
		m.openWay(p, d)
		return
	}
	// Whatever it is tried with, the condition decides.
	what := parse.Split(typed).First
	if m.nouns.names(p, typed, door) {
		what = typed
	}
	doors := slices.Collect(m.nouns.objects(p, door, nil))
	if what == "" && len(doors) == 1 {
		what = doors[0].name
	}
	if what == "" {
		m.askFor(p, text("Open what?"), "")
		return
	}
	if _, isHere := m.nouns.quietly(p, what); !isHere && len(doors) == 0 && parse.Phrase(what) == "door" {
		m.say(p, text("No door here needs opening."+m.choiceOfExits(p)))
		return
	}
	switch o, ok := m.nouns.one(p, what, door); {
	case !ok:
	case m.nouns.wayBy(p, o) != nil:
		m.tryDoor(p, m.nouns.wayBy(p, o))
	default:
		m.say(p, joined(about(teach(msg.Plain, "You find no way to open {it}."), o), m.replies.otherwise(p, o)))
	}
}

func (m *moves) openWay(p *player, d atlas.Direction) {
	if exit := m.visibleExit(p, d); exit != nil {
		m.tryDoor(p, exit)
		return
	}
	m.balk(p, text("There is nothing to open that way."+m.choiceOfExits(p)))
}

func (m *moves) tryDoor(p *player, exit *atlas.Exit) {
	way := msg.Span{Text: exit.Way.String(), Style: msg.Exit, Command: exit.Way.String()}
	switch {
	case !passable(p, p.room, exit):
		m.sayTextOr(p, exit.Else, titled(cmp.Or(exit.Door, "way"))+" will not open.")
	case exit.Door != "":
		m.say(p, line(plain(titled(exit.Door)+" opens for you. Go "), way, plain(".")))
	default:
		m.say(p, line(plain("Nothing bars the way. Go "), way, plain(either(isVillains(exit.To), ", if you are ready.", "."))))
	}
}

// stairsLeading returns the first exit in sight that goes up, or down, whatever its direction, or nil.
func (m *moves) stairsLeading(p *player, d atlas.Direction) *atlas.Exit {
	for _, exit := range m.exitsFor(p, p.room) {
		if m.floorsBy(p, exit)*d.Step().Floor > 0 {
			return exit
		}
	}
	return nil
}
