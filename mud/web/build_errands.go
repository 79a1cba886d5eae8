package web

import (
	"errors"
	"net/http"
	"strconv"

	"barnmud/mud/studio"
	"barnmud/world/limit"
	"barnmud/world/record"
	"barnmud/world/source"
	"barnmud/world/source/edit"
)

// change is the body of a save, and for its Base of an undo or a redo.
type change struct {
	// Text is saved once Ops have been made on it.
	Text string    `json:"text"`
	Ops  []edit.Op `json:"ops"`
	// Base is the revision that it was made from, or 0 for a new adventure.
	Base   int  `json:"base"`
	Amends bool `json:"amends"`
}

func (e errand) decode() (textView, error) {
	file, err := e.readBody(limit.WorkBytes)
	if err != nil {
		return textView{}, err
	}
	text, err := source.DecodeWork(file)
	if err != nil {
		return textView{}, studio.Refusal(err.Error())
	}
	return textView{text}, nil
}

func (e errand) list() (shelfView, error) {
	works, err := e.studio.List(e.author)
	shelf := shelfView{Author: e.author.Name, Works: make([]workView, len(works)), Example: edit.Example}
	for i, work := range works {
		shelf.Works[i] = e.viewWork(work)
	}
	return shelf, err
}

// open leaves out the text of a revision that the page says it has.
func (e errand) open() (draftView, error) {
	d, err := e.studio.Open(e.author, e.name)
	if err != nil {
		return draftView{}, err
	}
	if e.URL.Query().Get("have") == strconv.Itoa(d.Work.Revision) {
		return draftView{Work: e.viewWork(d.Work)}, nil
	}
	return e.outline(d)
}

func (e errand) outline(d studio.Draft) (draftView, error) {
	read, err := e.studio.Rework(e.Context(), e.author, d.Text)
	return e.viewDraft(d, read), err
}

func (e errand) save() (draftView, error) {
	c, err := e.readChange()
	if err != nil {
		return draftView{}, err
	}
	mine, err := e.studio.Rework(e.Context(), e.author, c.Text, c.Ops...)
	if err != nil {
		return draftView{}, err
	}
	d, err := e.studio.Save(e.author, e.name, mine.Text, c.Base, c.Amends)
	switch conflict := errors.Is(err, studio.ErrConflict); {
	case conflict && d.Text != mine.Text:
		theirs := e.viewDraft(d, studio.Reworked{})
		return draftView{}, trouble{status: http.StatusConflict, Sentence: err.Error(), Theirs: &theirs, Mine: mine.Text}
	case err != nil && !conflict:
		return draftView{}, err
	}
	return e.viewDraft(d, mine), nil
}

func (e errand) undo() (draftView, error) { return e.step(e.studio.Undo) }
func (e errand) redo() (draftView, error) { return e.step(e.studio.Redo) }

func (e errand) step(take func(author record.PlayerRef, name string, base int) (studio.Draft, error)) (draftView, error) {
	c, err := e.readChange()
	if err != nil {
		return draftView{}, err
	}
	d, err := take(e.author, e.name, c.Base)
	if err != nil {
		return draftView{}, err
	}
	return e.outline(d)
}

func (e errand) check() (verdictView, error) {
	d, err := e.studio.Open(e.author, e.name)
	if err != nil {
		return verdictView{}, err
	}
	verdict, err := e.studio.Check(e.Context(), e.author, d.Work.Name, d.Text)
	return viewVerdict(d.Work.Revision, verdict), err
}

func (e errand) publish() (outcomeView, error) {
	d, err := e.studio.Open(e.author, e.name)
	if err != nil {
		return outcomeView{}, err
	}
	outcome, err := e.studio.Publish(e.Context(), e.author, d)
	if err != nil {
		return outcomeView{}, err
	}
	now, err := e.studio.Open(e.author, e.name)
	if err != nil {
		return outcomeView{}, err
	}
	return outcomeView{e.viewWork(now.Work), outcome.Published, outcome.Text, viewVerdict(d.Work.Revision, outcome.Verdict)}, nil
}

func (e errand) unpublish() (struct{}, error) {
	return struct{}{}, e.studio.Unpublish(e.author, e.name)
}

func (e errand) delete() (struct{}, error) { return struct{}{}, e.studio.Delete(e.author, e.name) }
