package world

import (
	"slices"

	"barnmud/world/limit"
	"barnmud/world/msg"
)

// deliverNote tells a player now, or else leaves the note in their record, for
// the caller to save. One that there is no room for is lost.
func (w *World) deliverNote(c *Character, note Note) {
	if p := w.playerOf(c); p != nil {
		w.notify(p, msg.Text(msg.Question, note.String()))
		w.insure(p, note)
	} else if len(c.Notes) < limit.WaitingNotes {
		c.Notes = append(c.Notes, note)
	}
}

// insure follows a note that p is being told, so that it comes back by ReturnMail
// if a broken link swallows it.
func (w *World) insure(p *player, note Note) {
	if p.hasPanels() {
		w.notify(p, msg.Mail{
			Time: note.Time, From: uint64(note.From.ID), Name: note.From.Name, Text: either(note.From.ID == 0, note.String(), note.Text),
		})
	}
}

// ReturnMail hands back what a session that has ended could not deliver.
type ReturnMail struct {
	Player PlayerID
	Name   string
	Mail   []msg.Mail
}

func (in ReturnMail) apply(w *World) {
	w.withCharacter(KeyOf(in.Name), func(c *Character, _ bool) {
		if c == nil || c.ID != in.Player {
			return
		}
		for _, m := range in.Mail[:min(len(in.Mail), limit.WaitingNotes)] {
			note := Note{Time: m.Time, From: Acquaintance{PlayerID(m.From), m.Name}, Text: m.Text}
			if p := w.playerOf(c); p != nil && m.From != 0 {
				p.replyTo = note.From
			}
			w.deliverNote(c, note)
		}
		slices.SortStableFunc(c.Notes, func(a, b Note) int { return a.Time.Compare(b.Time) })
		w.saveAndTell(c, "")
	})
}
