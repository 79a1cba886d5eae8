package world

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/spell"
)

// talkState is what talk keeps of a player who is online.
type talkState struct {
	afk     bool
	afkNote string
	// justBack is true while the line that ended afk is carried out.
	justBack bool
}

// noteActivity is called as each of p's lines is taken.
func (t *talk) noteActivity(p *player) {
	if p.talkState = (talkState{justBack: p.afk}); p.justBack {
		t.say(p, aside("You are back at the keyboard."))
		t.announce(p, "is back at the keyboard.")
	}
}

func (t *talk) afkVerb(p *player, note string) {
	switch {
	case p.justBack && note == "", isOneOf(note, "off"):
		if !p.justBack {
			t.say(p, text("You are not marked as away."))
		}
	case note != "" && t.muted(p), t.tooLong(p, note, limit.AFKNoteLetters):
	default:
		p.afk, p.afkNote = true, either(isOneOf(note, "on"), "", note)
		t.say(p, text("You are marked as away from the keyboard, until you next type something."))
		t.announce(p, "is away from the keyboard.")
	}
}

// tooLong reports whether words are over a limit, and if so tells p.
func (t *talk) tooLong(p *player, words string, most int) bool {
	letters := utf8.RuneCountInString(words)
	if letters > most {
		t.say(p, text("That is "+strconv.Itoa(letters)+" letters, and the limit is "+strconv.Itoa(most)+"."))
	}
	return letters > most
}

// mayRead reports whether p is shown what an author has written of themselves.
func (k *kernel) mayRead(p, author *player) bool {
	k.reveal(author.savedIn)
	return p == author || !p.Ignores(author.ID) && !author.WordsHidden && !author.Muted.InForce(k.now)
}

// afkNoteFor returns what follows the news that another is afk: their note, if p may read it.
func (k *kernel) afkNoteFor(p, other *player) string {
	if other.afkNote == "" || !k.mayRead(p, other) {
		return ""
	}
	k.noteRead(p, k.timestamp(), other.Ref(), "afk", other.afkNote)
	return `: "` + other.afkNote + `"`
}

// mentionAFK tells p if another is away from the keyboard.
func (k *kernel) mentionAFK(p, other *player) {
	if other.afk {
		note := k.afkNoteFor(p, other)
		k.say(p, msg.Line{Hang: 2, Spans: []msg.Span{span(msg.Faint, other.Name+" is away from the keyboard"+either(note == "", ".", note))}})
	}
}

func (t *talk) describe(p *player, typed string) {
	first, words := cutName(typed)
	switch own := meansSelf(first) || strings.EqualFold(first, p.Name); {
	case typed == "", own && (words == "" || isOneOf(words, "as")):
		t.showDescription(p)
	case own && meansSelf(first), own && strings.HasPrefix(words, "as "):
		words, _ = cutWord(words, "as")
		t.setDescription(p, words)
	case isOneOf(bareName(typed), "clear", "none", "nothing", "off", "reset", "delete", "remove"):
		t.setDescription(p, "")
	case t.asksToSee(p, typed):
		t.say(p, teach(msg.Plain, "To see something, `look THING`. To say how you look, `describe me as TEXT`."))
	default:
		t.setDescription(p, typed)
	}
}

// asksToSee reports whether typed is more likely something to look at than a description.
func (t *talk) asksToSee(p *player, typed string) bool {
	words := spell.Words(typed)
	spaced := func(words []string) string { return " " + strings.Join(words, " ") + " " }
	return len(words) == 1 || len(words) == 2 && isOneOf(words[0], "this", "that", "my") || t.sight.namesThing(p, typed) ||
		len(words) > 0 && strings.Contains(spaced(spell.Words(p.room.Title+" "+p.room.Description)), spaced(words))
}

func (t *talk) setDescription(p *player, words string) {
	if !t.tooLong(p, words, limit.DescriptionLetters) {
		p.Description = words
		t.changed(p)
		t.showDescription(p)
	}
}

func (t *talk) showDescription(p *player) {
	if p.Description == "" {
		t.say(p, teach(msg.Plain, "You have no description. `describe me as TEXT` gives you one, for those who look at you."))
		return
	}
	t.say(p, descriptionOf(p))
	t.say(p, teach(msg.Faint, "`describe me as TEXT` changes it, and `describe clear` takes it away."))
}

// descriptionOf has a label and a margin, so that no row of it can pass for the game's.
func descriptionOf(p *player) msg.Line {
	return msg.Line{Hang: 2, Spans: []msg.Span{span(msg.Faint, "Description: "), plain(p.Description)}}
}
