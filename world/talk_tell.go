package world

import (
	"slices"
	"strconv"
	"strings"

	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/record"
)

func (t *talk) tell(p *player, typed string) {
	rest, hasTo := cutWord(typed, "to")
	if !hasTo {
		t.tellNamed(p, typed)
		return
	}
	// A player may be named To, and is meant only if the next word is nobody's name.
	name, _ := cutName(rest)
	t.withAnyone(p, name, func(named *record.Character) {
		if named != nil {
			t.tellNamed(p, rest)
			return
		}
		t.withAnyone(p, "to", func(to *record.Character) { t.tellNamed(p, either(to == nil, rest, typed)) })
	})
}

func (t *talk) tellNamed(p *player, typed string) {
	switch name, words := cutName(typed); {
	case name == "" || words == "":
		t.say(p, teach(msg.Plain, "Tell whom what? `tell NAME WORDS`."))
	case isOneOf(name, "me") && strings.HasPrefix(words, "about "):
		t.say(p, teach(msg.Plain, "Try `look THING`, `ask NAME about TOPIC` or `help`."))
	case isOneOf(name, "all", "party"):
		t.say(p, teach(msg.Plain, "A tell is for one player. `shout WORDS` reaches everyone, and `party WORDS` your party."))
	default:
		t.withAnyone(p, name, func(to *record.Character) {
			creature, rest, isCreature := t.cutCreature(p, typed)
			switch {
			case to == nil && isCreature:
				t.putTo(p, creature, rest)
			case to == nil && t.putTo(p, name, words):
			case to == nil:
				t.noSuchPlayer(p, typed)
			case to.ID == p.ID:
				t.say(p, text("That is you."))
			default:
				t.deliverTell(p, to, words)
			}
		})
	}
}

func (t *talk) reply(p *player, words string) {
	switch {
	case p.replyTo.ID == 0:
		t.say(p, text("Nobody has told you anything to reply to."))
	case words == "":
		t.say(p, text("Reply what?"))
	default:
		meant := p.replyTo
		t.withAnyone(p, meant.Name, func(to *record.Character) {
			switch {
			case to == nil:
				t.say(p, nobodyNamed(meant.Name))
			case to.ID != meant.ID:
				t.say(p, text(meant.Name+" is somebody else now."))
			default:
				t.deliverTell(p, to, words)
			}
		})
	}
}

// deliverTell says the same to one who is ignored, so that it starts no quarrel.
func (t *talk) deliverTell(p *player, to *record.Character, words string) {
	listener := t.playerOf(to)
	if listener == nil && to.WaitingTells() >= limit.WaitingTells {
		t.say(p, text(to.Name+" is away, with "+strconv.Itoa(limit.WaitingTells)+" tells waiting, which is the limit."))
		return
	}
	p.whom = to.Name
	t.hear(p, t.utter("tell", p, msg.Plain, "You tell "+to.Name+`, "`+words+`"`))
	if listener == nil {
		t.say(p, aside(to.Name+" is away, and will hear it on coming back."))
	} else {
		t.mentionAFK(p, listener)
	}
	switch {
	case to.Ignores(p.ID):
	case listener == nil:
		to.Notes = append(to.Notes, record.Note{Time: t.timestamp(), From: p.Ref(), Text: words})
		t.saveAndTell(to, "")
	default:
		listener.replyTo = p.Ref()
		note := record.Note{Time: t.timestamp(), From: p.Ref(), Text: words}
		t.hear(listener, t.utter("tell", p, msg.Question, note.String()))
		t.trackDelivery(listener, note)
	}
}

// showNotes tells a returning player what they missed.
func (t *talk) showNotes(p *player) {
	if len(p.Notes) == 0 {
		return
	}
	t.say(p, blank)
	t.say(p, msg.Text(msg.Title, "While you were away:"))
	for _, note := range p.Notes {
		if note.From.ID != 0 {
			p.replyTo = note.From
		}
		t.say(p, msg.Line{Hang: 4, Spans: []msg.Span{span(msg.Faint, "  "+note.Time.Format("2 Jan")+": "), plain(note.String())}})
		t.noteTold(p, note)
		t.trackDelivery(p, note)
	}
	p.Notes = nil
	t.changed(p)
}

// deliverNote tells a player now, or else leaves the note in their record, for
// the caller to save. One that there is no room for is lost.
func (t *talk) deliverNote(c *record.Character, note record.Note) {
	if p := t.playerOf(c); p != nil {
		t.notify(p, msg.Text(msg.Question, note.String()))
		t.noteTold(p, note)
		t.trackDelivery(p, note)
	} else if len(c.Notes) < limit.WaitingNotes {
		c.Notes = append(c.Notes, note)
	}
}

// trackDelivery follows a note that p is being told, so that it comes back by ReturnMail
// if a broken link swallows it.
func (t *talk) trackDelivery(p *player, note record.Note) {
	if p.hasPanels() {
		t.notify(p, msg.Mail{
			Time: note.Time, From: uint64(note.From.ID), Name: note.From.Name, Text: either(note.From.ID == 0, note.String(), note.Text),
		})
	}
}

// ReturnMail hands back what a session that has ended could not deliver.
type ReturnMail struct {
	Player record.PlayerID
	Name   string
	Mail   []msg.Mail
}

func (in ReturnMail) apply(w *World) {
	w.withCharacter(naming.Fold(in.Name), func(c *record.Character, _ bool) {
		if c == nil || c.ID != in.Player {
			return
		}
		for _, m := range in.Mail[:min(len(in.Mail), limit.WaitingNotes)] {
			note := record.Note{Time: m.Time, From: record.PlayerRef{ID: record.PlayerID(m.From), Name: m.Name}, Text: m.Text}
			if p := w.playerOf(c); p != nil && m.From != 0 {
				p.replyTo = note.From
			}
			w.talk.deliverNote(c, note)
		}
		slices.SortStableFunc(c.Notes, func(a, b record.Note) int { return a.Time.Compare(b.Time) })
		w.saveAndTell(c, "")
	})
}
