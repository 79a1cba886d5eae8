package world

import (
	"slices"
	"strings"
	"unicode"

	"barnmud/world/atlas"
	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/parse"
)

// sayText sends a builder's prose, keeping its line breaks.
func (k *kernel) sayText(p *player, style msg.Style, prose atlas.Text) {
	for row := range strings.Lines(prose) {
		row = strings.TrimSuffix(row, "\n")
		if l, hasLink := searchLink(p, style, row); hasLink {
			k.say(p, l)
		} else if !p.amongStrangers() {
			k.sayOften(p, span(style, row))
		} else if !k.sayStory(p, msg.Text(style, row)) {
			return
		}
	}
}

// sayTextOr is sayText, with the game's own sentence for a builder who has written none.
func (k *kernel) sayTextOr(p *player, prose atlas.Text, otherwise string) {
	if prose == "" {
		k.say(p, text(otherwise))
	}
	k.sayText(p, msg.Plain, prose)
}

// sayStory sends one line of a builder's prose, and reports whether more may follow. A
// player's prose is marked as story, and one step shows only so much of it.
func (k *kernel) sayStory(p *player, l msg.Line) bool {
	if !p.amongStrangers() {
		k.say(p, l)
		return true
	}
	room := limit.StoryBytes - k.effects.story[p.session]
	if room < 0 {
		return false
	}
	if k.effects.story == nil {
		k.effects.story = map[SessionID]int{}
	}
	k.effects.story[p.session] += l.Size()
	if l.Story = true; l.Size() <= room {
		k.say(p, l)
		return true
	}
	l.Spans = []msg.Span{plain(clipped(l.String(), room))}
	k.say(p, l)
	k.say(p, aside("The rest is over the limit of "+limit.SpellBytes(limit.StoryBytes)+" of story at once, and is left out."))
	return false
}

// clipped cuts prose to some bytes, and leaves no part of a letter.
func clipped(prose string, bytes int) string {
	if len(prose) <= bytes {
		return prose
	}
	return strings.ToValidUTF8(prose[:bytes], "")
}

// strangersTitle has a row to itself, as mappers expect. So it is marked as story unless it
// is plainly a place's name, and no sentence, prompt or player's deed.
func (k *kernel) strangersTitle(room *atlas.Room) msg.Line {
	l := msg.Text(msg.Title, room.Title)
	l.Story = strings.ContainsFunc(room.Title, func(r rune) bool {
		return !unicode.In(r, unicode.Lu, unicode.Ll, unicode.Lo, unicode.Mn, unicode.Mc, unicode.Nd) && !strings.ContainsRune(" '’-&", r)
	})
	for i, word := range strings.Fields(strings.ReplaceAll(room.Title, "’", "'")) {
		folded := naming.Fold(strings.TrimSuffix(word, "'s"))
		l.Story = l.Story || i == 0 && k.byName[folded] != nil || isOneOf(string(folded), "you", "your", "password", "passphrase")
	}
	return l
}

// marked shows the commands that a builder has put between backticks. A stranger's are not links.
func marked(p *player, style msg.Style, words string) msg.Line {
	if !p.amongStrangers() {
		return worded(style, words)
	}
	if strings.Count(words, "`") > limit.Cues {
		return msg.Text(style, words)
	}
	l := worded(style, words)
	for i := range l.Spans {
		l.Spans[i].Command = ""
	}
	return l
}

func pictureFor(p *player, picture *atlas.Picture, style msg.Style) msg.Art {
	shown := art(picture, style)
	shown.Story = p.amongStrangers()
	return shown
}

// linkScope names the room and the edition that p is in, if a player wrote them.
func (p *player) linkScope() string {
	if !p.amongStrangers() {
		return ""
	}
	return string(p.room.ID) + "@" + p.room.Adventure.Version
}

// scoped keeps a line's links to the room that they were made in, as a stranger's words
// could mean anything elsewhere. The game's own links to a board, a party or an adventure last.
func scoped(p *player, l msg.Line) msg.Line {
	for i, s := range l.Spans {
		if callsOnPower(s.Command) {
			l.Spans = slices.Clone(l.Spans)
			l.Spans[i].Command = ""
		}
	}
	if slices.ContainsFunc(l.Spans, func(s msg.Span) bool {
		verb, _ := parse.FirstWord(s.Command)
		return verb != "" && (!isOneOf(verb, "play", "build", "join", "top") || actionPhrased(p.room, s.Command) != nil)
	}) {
		l.Scope = p.linkScope()
	}
	return l
}
