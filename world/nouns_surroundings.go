package world

import (
	"regexp"
	"slices"
	"strings"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/parse"
	"barnmud/world/spell"
)

var (
	// bodyWords stand for the player only if the room has no use for them.
	bodyWords = []string{"hand", "arm", "leg", "foot", "face", "head", "hair", "ear", "nose", "finger", "body", "clothes", "pocket"}
	// ownBodyWords stand for the player after "my".
	ownBodyWords = append([]string{"eye", "mouth", "lip", "tongue", "tooth", "neck", "shoulder", "back", "knee", "toe"}, bodyWords...)
	roomWords    = []string{"room", "here", "around", "place", "area", "surroundings"}
	// everywhere is what any place may be supposed to have.
	everywhere = []string{"floor", "ground", "ceiling", "sky", "wall", "air", "shadow", "dark", "darkness"}
)

// surroundings returns what some words name that is no listed thing: the player, the
// room, a way out, the villain, or anything that the room's prose mentions.
func (n *nouns) surroundings(p *player, words []string) (object, bool) {
	if len(words) == 0 {
		return object{}, false
	}
	name := strings.Join(words, " ")
	if d, ok := atlas.ParseDirection(name); ok {
		return object{kind: beyond, name: "way " + d.String(), exit: n.visibleExit(p, d)}, true
	}
	switch a := p.room.Adventure; {
	case meansSelf(name), parse.Has(ownBodyWords, name) && strings.Contains(strings.ToLower(p.command), " my "+name):
		return object{kind: self, name: name, player: p}, true
	case slices.Contains(roomWords, name), isTitle(words, p.room.Title):
		return object{kind: thisRoom, name: p.room.Title}, true
	case a != nil && a.Villain != nil && parse.Fits(words, parse.Whole, a.Villain.Name) != parse.None:
		return object{kind: villain, name: a.Villain.Name}, true
	}
	for _, exit := range n.exitsFor(p, p.room) {
		if passable(p, p.room, exit) && isTitle(words, exit.To.Title) {
			return object{kind: beyond, name: exit.To.Title, exit: exit}, true
		}
	}
	if a := p.room.Adventure; a != nil && isTitle(words, a.Title) {
		return object{kind: thisRoom, name: a.Title}, true
	}
	if sentence := n.mention(p.room, words); sentence != "" && !parse.IsSmall(words[len(words)-1]) {
		return object{kind: backdrop, name: name, description: sentence}, true
	}
	if o, ok := n.bodyOf(p, words); ok {
		return o, true
	}
	if parse.Has(everywhere, name) {
		return object{kind: backdrop, name: name}, true
	}
	return object{}, false
}

// bodyOf returns whoever owns the part of the body that some words name.
func (n *nouns) bodyOf(p *player, words []string) (object, bool) {
	if name := strings.Join(words, " "); parse.Has(bodyWords, name) {
		if o, ok := n.hearer(p); ok && parse.GistOf(p.command).OfPerson {
			return o, true
		}
		return object{kind: self, name: name, player: p}, true
	}
	if len(words) == 2 && parse.Has(bodyWords, words[1]) {
		if owner, _ := n.best(p, []string{strings.TrimSuffix(words[0], "s")}, beingKinds, parse.Whole); owner != nil {
			return owner[0], true
		}
	}
	return object{}, false
}

// isTitle asks for a title's last word, as "iron" alone is not the Iron Gate.
func isTitle(words []string, title string) bool {
	own := spell.AppendWords(make([]string, 0, limit.NounWords), title)
	return len(own) > 0 && parse.Has(words, own[len(own)-1]) && parse.Fits(words, parse.Whole, title) != parse.None
}

// mention returns the first sentence of a room's prose that has all of some words, or "".
func (n *nouns) mention(room *atlas.Room, words []string) string {
	here := n.place(room)
	if here.sentences == nil {
		here.sentences = sentencesOf(room, either(room == n.atlas.Inscribed, strings.Join(n.atlas.Inscription, "\n"), ""))
	}
	for _, s := range here.sentences {
		if !slices.ContainsFunc(words, func(word string) bool { return !parse.Mentions(s.words, word) }) {
			return s.text
		}
	}
	return ""
}

// sentence is one of those that a room shows, and its words.
type sentence struct {
	text  string
	words []string
}

var sentenceEnd = regexp.MustCompile(`[.!?]["”']?\s+|\n+`)

func sentencesOf(room *atlas.Room, verse atlas.Text) []sentence {
	sentences, budget := []sentence{{}}, limit.MentionBytes
	add := func(prose atlas.Text) {
		for prose != "" && budget > 0 {
			end := len(prose)
			if at := sentenceEnd.FindStringIndex(prose); at != nil {
				end = at[1]
			}
			if budget -= end; budget > 0 {
				sentences = append(sentences, sentence{strings.TrimSpace(prose[:end]), spell.Words(prose[:end])})
			}
			prose = prose[end:]
		}
	}
	add(room.Description)
	for _, thing := range room.Things {
		add(thing.Description)
	}
	for _, c := range room.Creatures {
		if len(c.Wanders) == 0 {
			add(c.Description)
		}
	}
	for _, paragraph := range room.Talk {
		add(paragraph)
	}
	add(verse)
	add(room.Title)
	return sentences
}

// ways are the things that a description may send a player along, with no "leads".
var ways = []string{
	"stair", "staircase", "stairway", "step", "ladder", "path", "road", "lane", "track", "trail", "drive", "door", "doorway", "gate",
	"arch", "archway", "passage", "passageway", "corridor", "tunnel", "bridge", "opening", "hatch", "trapdoor", "hole", "ramp", "entrance",
}

func isWay(o object) bool {
	words := spell.Words(o.name)
	return o.is(fixture|backdrop) && len(words) > 0 && parse.Has(ways, words[len(words)-1])
}

// wayBy returns the exit that a thing leads to, or nil. If its builder has not said,
// the sentence that mentions it may: "A path runs west."
func (n *nouns) wayBy(p *player, o object) *atlas.Exit {
	if o.exit != nil || !isWay(o) {
		return o.exit
	}
	var named []*atlas.Exit
	said := spell.Words(n.mention(p.room, spell.Words(o.name)))
	for _, exit := range n.exitsFor(p, p.room) {
		if way := exit.Way.String(); slices.ContainsFunc(said, func(word string) bool {
			return word == way || word == way+"ern" || word == way+"ward" || word == way+"wards"
		}) {
			named = append(named, exit)
		}
	}
	// If the door leads east, the other doors do not.
	if len(named) != 1 || o.thing != nil && slices.ContainsFunc(p.room.Things, func(other atlas.Thing) bool {
		return other.Leads != nil && *other.Leads == named[0].Way && parse.Same(other.Names[0], o.thing.Names[0])
	}) {
		return nil
	}
	return named[0]
}

// isDoor reports whether a thing opens, or is what opens a door.
func isDoor(o object) bool {
	words := spell.Words(o.name)
	return o.is(door) || o.is(fixture) && len(words) > 0 && parse.Has([]string{"door", "gate", "hatch", "trapdoor", "latch", "handle"}, words[len(words)-1])
}
