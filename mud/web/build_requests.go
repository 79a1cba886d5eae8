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

func (r authorRequest) decode() (textView, error) {
	file, err := r.readBody(limit.WorkBytes)
	if err != nil {
		return textView{}, err
	}
	text, err := source.DecodeWork(file)
	if err != nil {
		return textView{}, studio.Refusal(err.Error())
	}
	return textView{text}, nil
}

func (r authorRequest) list() (shelfView, error) {
	works, err := r.studio.List(r.author)
	shelf := shelfView{Author: r.author.Name, Works: make([]workView, len(works)), Example: edit.Example}
	for i, work := range works {
		shelf.Works[i] = r.viewWork(work)
	}
	return shelf, err
}

// open leaves out the text of a revision that the page says it has.
func (r authorRequest) open() (draftView, error) {
	d, err := r.studio.Open(r.author, r.name)
	if err != nil {
		return draftView{}, err
	}
	if r.URL.Query().Get("have") == strconv.Itoa(d.Work.Revision) {
		return draftView{Work: r.viewWork(d.Work)}, nil
	}
	return r.outline(d)
}

func (r authorRequest) outline(d studio.Draft) (draftView, error) {
	read, err := r.studio.Rework(r.Context(), r.author, d.Text)
	return r.viewDraft(d, read), err
}

func (r authorRequest) save() (draftView, error) {
	c, err := r.readChange()
	if err != nil {
		return draftView{}, err
	}
	mine, err := r.studio.Rework(r.Context(), r.author, c.Text, c.Ops...)
	if err != nil {
		return draftView{}, err
	}
	d, err := r.studio.Save(r.author, r.name, mine.Text, c.Base, c.Amends)
	switch conflict := errors.Is(err, studio.ErrConflict); {
	case conflict && d.Text != mine.Text:
		theirs := r.viewDraft(d, studio.Reworked{})
		return draftView{}, trouble{status: http.StatusConflict, Sentence: err.Error(), Theirs: &theirs, Mine: mine.Text}
	case err != nil && !conflict:
		return draftView{}, err
	}
	return r.viewDraft(d, mine), nil
}

func (r authorRequest) undo() (draftView, error) { return r.step(r.studio.Undo) }
func (r authorRequest) redo() (draftView, error) { return r.step(r.studio.Redo) }

func (r authorRequest) step(take func(author record.PlayerRef, name string, base int) (studio.Draft, error)) (draftView, error) {
	c, err := r.readChange()
	if err != nil {
		return draftView{}, err
	}
	d, err := take(r.author, r.name, c.Base)
	if err != nil {
		return draftView{}, err
	}
	return r.outline(d)
}

func (r authorRequest) check() (verdictView, error) {
	d, err := r.studio.Open(r.author, r.name)
	if err != nil {
		return verdictView{}, err
	}
	verdict, err := r.studio.Check(r.Context(), r.author, d.Work.Name, d.Text)
	return viewVerdict(d.Work.Revision, verdict), err
}

func (r authorRequest) publish() (outcomeView, error) {
	d, err := r.studio.Open(r.author, r.name)
	if err != nil {
		return outcomeView{}, err
	}
	outcome, err := r.studio.Publish(r.Context(), r.author, d)
	if err != nil {
		return outcomeView{}, err
	}
	now, err := r.studio.Open(r.author, r.name)
	if err != nil {
		return outcomeView{}, err
	}
	return outcomeView{r.viewWork(now.Work), outcome.Published, outcome.Text, viewVerdict(d.Work.Revision, outcome.Verdict)}, nil
}

func (r authorRequest) unpublish() (struct{}, error) {
	return struct{}{}, r.studio.Unpublish(r.author, r.name)
}

func (r authorRequest) delete() (struct{}, error) {
	return struct{}{}, r.studio.Delete(r.author, r.name)
}
