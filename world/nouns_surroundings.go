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
	// bodyParts stand for the player only if the room has no use for them.
	bodyParts = []string{"hand", "arm", "leg", "foot", "face", "head", "hair", "ear", "nose", "finger", "body", "clothes", "pocket"}
	// myBodyParts stand for the player after "my".
	myBodyParts = append([]string{"eye", "mouth", "lip", "tongue", "tooth", "neck", "shoulder", "back", "knee", "toe"}, bodyParts...)
	roomWords   = []string{"room", "here", "around", "place", "area", "surroundings"}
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
	case meansSelf(name), parse.Has(myBodyParts, name) && strings.Contains(strings.ToLower(p.command), " my "+name):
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
	if o, ok := n.ownerOfPart(p, words); ok {
		return o, true
	}
	if parse.Has(everywhere, name) {
		return object{kind: backdrop, name: name}, true
	}
	return object{}, false
}

// ownerOfPart returns whoever owns the part of the body that some words name.
func (n *nouns) ownerOfPart(p *player, words []string) (object, bool) {
	if name := strings.Join(words, " "); parse.Has(bodyParts, name) {
		if o, ok := n.hearer(p); ok && parse.GistOf(p.command).OfPerson {
			return o, true
		}
		return object{kind: self, name: name, player: p}, true
	}
	if len(words) == 2 && parse.Has(bodyParts, words[1]) {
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
	// The empty first one answers for no words, and keeps the list from being nil, which means unread.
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
