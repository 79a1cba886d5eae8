package world

import (
	"cmp"
	"slices"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/parse"
)

// search is a look, as a builder who hides something gives the room an action for it.
func (s *sight) search(p *player, typed string) {
	what := parse.Split(typed).First
	o, isHere := s.nouns.quietly(p, what)
	where := whereSearched(p.command)
	if what == "" && where == "in" && s.inBarn(p) {
		what = "barn"
		o, isHere = s.nouns.quietly(p, what)
	}
	switch {
	case what == "" && where != "":
		s.askFor(p, text("Look "+either(where == "in", "inside", where)+" what?"), "")
	case where != "" && o.is(fixture|backdrop|lyingKinds|heldKinds):
		s.lookInto(p, o, where)
	case what == "" || isHere && o.is(thisRoom|backdrop):
		if !s.turns.journal.hintHere(p) {
			s.say(p, text("You search about, and turn up nothing that was not in plain sight."))
		}
		s.things.showLying(p)
		s.listSights(p, "You could look at: ")
	case isHere && o.is(beingKinds):
		s.say(p, about(teach(msg.Plain, "That would be a liberty. You could `look {name}`."), o))
	case isHere && s.turns.doOneOf(p, s.turns.actionsOn(p, o, "look")):
	default:
		s.look(p, what)
	}
}

// listSights names what is worth a look.
func (s *sight) listSights(p *player, label string) {
	sights := s.newListing(label)
	count, listed := 0, []string{}
	for o := range s.nouns.objects(p, anyKind&^heldKinds, []string{}) {
		// A door may be one of the room's things as well.
		if slices.ContainsFunc(listed, func(name string) bool { return strings.EqualFold(name, o.name) }) {
			continue
		}
		if count++; count <= 2*limit.Named {
			listed = append(listed, o.name)
			sights.add(msg.Span{Text: o.name, Style: msg.Command, Command: "look " + o.name})
		}
	}
	if sights.more(count - 2*limit.Named); count == 0 {
		s.showPlace(p)
	}
	s.sayListing(p, sights)
}

// whereSearched returns "in", "under" or "behind", if a command says which.
func whereSearched(command string) string {
	s := parse.Parse(command)
	switch word := cmp.Or(parse.Split(s.Rest).Lead, s.Typed[strings.LastIndex(s.Typed, " ")+1:]); word {
	case "in", "into", "inside":
		return "in"
	case "under", "beneath", "underneath":
		return "under"
	case "behind":
		return word
	}
	return ""
}

// lookInto looks in, under or behind a thing for which its builder wrote no such action.
// Opening or lifting it comes to the same, if that only tells what is there.
func (s *sight) lookInto(p *player, o object, where string) {
	shifting := slices.DeleteFunc(s.turns.actionsOn(p, o, either(where == "in", "open", "move")), func(c *atlas.Command) bool {
		verb, _ := parse.FirstWord(c.Phrase)
		return c.Pattern.Second != nil || !isOneOf(verb, "open", "lift", "move", "uncover")
	})
	p.remember([]object{o})
	switch {
	case s.turns.doOneOf(p, s.turns.actionsOn(p, o, "look")):
	case len(shifting) == 1 && !wouldChange(p, shifting[0]):
		s.turns.doGuessed(p, shifting[0])
	case len(shifting) > 0:
		s.say(p, joined(about(teach(msg.Plain, ownText("You would have to "+either(where == "in", "open", "move")+" {it} to see.")), o), s.turns.replies.otherwise(p, o)))
	case where == "in" || strings.Contains(strings.ToLower(o.description), where) || o.thing != nil && len(o.thing.Looking)+len(o.thing.Lines) > 0:
		s.say(p, aside("(looking at "+o.called()+")"))
		s.describe(p, o)
	case s.turns.actionsOn(p, o, "move", "pull", "remove") != nil:
		s.say(p, joined(text("You can see nothing "+where+" "+o.called()+" as things stand."), s.turns.replies.otherwise(p, o)))
	default:
		s.say(p, joined(text("You turn up nothing "+where+" "+o.called()+"."), s.turns.replies.otherwise(p, o)))
	}
}
