// Package studio is where authors write from outside the game: over SSH and in the browser.
// It reads their works from the store, has texts checked in the server's queue, and leaves
// every change to the world. Any goroutine may call it.
package studio

import (
	"cmp"
	"errors"

	"barnmud/mud"
	"barnmud/store"
	"barnmud/world"
	"barnmud/world/record"
	"barnmud/world/source"
)

// AnyRevision is the base of a change that may go on top of whatever draft there is.
const AnyRevision = world.AnyRevision

// Studio is one server's.
type Studio struct {
	server *mud.Server
	saves  *savePaces
}

// New returns a server's studio.
func New(server *mud.Server) *Studio { return &Studio{server: server, saves: newSavePaces()} }

// Draft is a work with its present text.
type Draft struct {
	Work record.Work
	Text string
}

// List returns an author's works, in the order of their names.
func (s *Studio) List(author record.PlayerRef) (works []record.Work, err error) {
	err = s.server.View(func(v store.View) error {
		works, err = v.WorksBy(author.ID)
		return err
	})
	return works, err
}

func nameOf(typed string) (string, error) {
	name, err := source.WorkName(typed)
	if err != nil {
		return "", Refusal(err.Error())
	}
	return name, nil
}

// Open returns a draft as it was last saved.
func (s *Studio) Open(author record.PlayerRef, name string) (d Draft, err error) {
	if name, err = nameOf(name); err != nil {
		return d, err
	}
	err = s.server.View(func(v store.View) error {
		works, err := v.WorksBy(author.ID)
		for _, w := range works {
			if w.Name == name {
				d.Work = w
				d.Text, err = v.WorkText(w.ID, w.Present().Text)
				return err
			}
		}
		return cmp.Or[error](err, ErrNoSuchWork)
	})
	return d, err
}

// change makes a change that saves some bytes of text, within the author's pace.
func (s *Studio) change(author record.PlayerRef, name string, bytes int, change world.WorkChange) world.WorkChanged {
	name, err := nameOf(name)
	if err == nil {
		err = s.saves.wait(author.ID, bytes)
	}
	if err != nil {
		return world.WorkChanged{Err: err}
	}
	return s.server.ChangeWork(author.ID, name, change)
}

// Save makes a text the draft. Base is the revision that it was made from, 0 for a new work,
// or AnyRevision. If it amends, it takes the last draft's place in the history.
func (s *Studio) Save(author record.PlayerRef, name, text string, base int, amends bool) (Draft, error) {
	text, err := source.DecodeWork([]byte(text))
	if err != nil {
		return Draft{}, Refusal(err.Error())
	}
	// A save that is sent twice, as after a dropped link, is no conflict and no new draft.
	if now, err := s.Open(author, name); err == nil && now.Text == text && base != 0 {
		return now, nil
	}
	done := s.change(author, name, len(text), world.WriteDraft{Text: text, Base: base, Amends: amends})
	if done.Err != nil {
		return s.afterRefusal(author, name, done.Err)
	}
	return Draft{done.Work, text}, nil
}

func (s *Studio) afterRefusal(author record.PlayerRef, name string, refusal error) (Draft, error) {
	if !errors.Is(refusal, ErrConflict) {
		return Draft{}, refusal
	}
	now, err := s.Open(author, name)
	return now, cmp.Or(err, refusal)
}

// Undo goes back to the draft before the one of a revision.
func (s *Studio) Undo(author record.PlayerRef, name string, base int) (Draft, error) {
	return s.step(author, name, world.StepDraft{By: -1, Base: base})
}

// Redo undoes Undo.
func (s *Studio) Redo(author record.PlayerRef, name string, base int) (Draft, error) {
	return s.step(author, name, world.StepDraft{By: 1, Base: base})
}

func (s *Studio) step(author record.PlayerRef, name string, step world.StepDraft) (Draft, error) {
	if err := s.change(author, name, 0, step).Err; err != nil {
		return s.afterRefusal(author, name, err)
	}
	return s.Open(author, name)
}

// Delete forgets a work, with all its drafts.
func (s *Studio) Delete(author record.PlayerRef, name string) error {
	return s.change(author, name, 0, world.DiscardWork{}).Err
}
