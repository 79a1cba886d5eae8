package world

import (
	"strconv"

	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/record"
)

func (w *World) tell(p *player, typed string) {
	name, words := firstWord(typed)
	if words == "" {
		w.say(p, teach(msg.Plain, "Tell whom what? `tell NAME WORDS`."))
		return
	}
	w.withOther(p, name, func(to *record.Character) { w.deliverTell(p, to, words) })
}

func (w *World) reply(p *player, words string) {
	switch {
	case p.replyTo.ID == 0:
		w.say(p, text("Nobody has told you anything to reply to."))
	case words == "":
		w.say(p, text("Reply what?"))
	default:
		meant := p.replyTo
		w.withOther(p, meant.Name, func(to *record.Character) {
			if to.ID != meant.ID {
				w.say(p, text(meant.Name+" is somebody else now."))
				return
			}
			w.deliverTell(p, to, words)
		})
	}
}

// deliverTell says the same to one who is ignored, so that it starts no quarrel.
func (w *World) deliverTell(p *player, to *record.Character, words string) {
	listener := w.playerOf(to)
	if listener == nil && to.WaitingTells() >= limit.WaitingTells {
		w.say(p, text(to.Name+" is away, with "+strconv.Itoa(limit.WaitingTells)+" tells waiting, which is the limit."))
		return
	}
	w.hear(p, newUtterance("tell", p, msg.Plain, "You tell "+to.Name+`, "`+words+`"`))
	if listener == nil {
		w.say(p, aside(to.Name+" is away, and will hear it on coming back."))
	}
	switch {
	case to.Ignores(p.ID):
	case listener == nil:
		to.Notes = append(to.Notes, record.Note{Time: w.timestamp(), From: p.Ref(), Text: words})
		w.saveAndTell(to, "")
	default:
		listener.replyTo = p.Ref()
		note := record.Note{Time: w.timestamp(), From: p.Ref(), Text: words}
		w.hear(listener, newUtterance("tell", p, msg.Question, note.String()))
		w.insure(listener, note)
	}
}

// showNotes tells a returning player what they missed.
func (w *World) showNotes(p *player) {
	if len(p.Notes) == 0 {
		return
	}
	w.say(p, blank)
	w.say(p, msg.Text(msg.Title, "While you were away:"))
	for _, note := range p.Notes {
		if note.From.ID != 0 {
			p.replyTo = note.From
		}
		w.say(p, msg.Line{Hang: 4, Spans: []msg.Span{span(msg.Faint, "  "+note.Time.Format("2 Jan")+": "), plain(note.String())}})
		w.insure(p, note)
	}
	p.Notes = nil
	w.changed(p)
}
