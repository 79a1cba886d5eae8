package world

import (
	"slices"

	"barnmud/world/limit"
	"barnmud/world/msg"
	"barnmud/world/naming"
	"barnmud/world/record"
)

// deliverNote tells a player now, or else leaves the note in their record, for
// the caller to save. One that there is no room for is lost.
func (w *World) deliverNote(c *record.Character, note record.Note) {
	if p := w.playerOf(c); p != nil {
		w.notify(p, msg.Text(msg.Question, note.String()))
		w.insure(p, note)
	} else if len(c.Notes) < limit.WaitingNotes {
		c.Notes = append(c.Notes, note)
	}
}

// insure follows a note that p is being told, so that it comes back by ReturnMail
// if a broken link swallows it.
func (w *World) insure(p *player, note record.Note) {
	if p.hasPanels() {
		w.notify(p, msg.Mail{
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
			w.deliverNote(c, note)
		}
		slices.SortStableFunc(c.Notes, func(a, b record.Note) int { return a.Time.Compare(b.Time) })
		w.saveAndTell(c, "")
	})
}
