package web

import (
	"cmp"

	"barnmud/mud/studio"
	"barnmud/world/record"
	"barnmud/world/source"
	"barnmud/world/source/edit"
)

// These are what the routes under /build answer. page/build-types.js has the same shapes.

type textView struct {
	Text string `json:"text"`
}

type shelfView struct {
	Author  string     `json:"author"`
	Works   []workView `json:"works"`
	Example string     `json:"example"`
}

type workView struct {
	Name string `json:"name"`
	Path string `json:"path"`
	// Title is that of the latest edition, as a draft's is not known without reading it.
	Title string `json:"title"`
	State string `json:"state"`
	// Reason is why an admin has withdrawn it.
	Reason string `json:"reason"`
	Open   bool   `json:"open"`
	// Ahead is set unless the draft is what players have.
	Ahead    bool         `json:"ahead"`
	Revision int          `json:"revision"`
	CanUndo  bool         `json:"canUndo"`
	CanRedo  bool         `json:"canRedo"`
	Plays    record.Plays `json:"plays"`
}

func (r authorRequest) viewWork(w record.Work) workView {
	return workView{
		Name: w.Name, Path: record.WorkPath(r.author.Name, w.Name), Title: cmp.Or(w.Waiting.Title, w.Open.Title),
		State: w.State(), Reason: w.Withdrawn.Reason, Open: w.IsOpen(), Ahead: w.Present() != w.Open.Draft,
		Revision: w.Revision, CanUndo: w.CanUndo(), CanRedo: w.CanRedo(), Plays: w.Plays,
	}
}

type draftView struct {
	Work workView `json:"work"`
	Text string   `json:"text"`
	// Outline is left out if the text cannot be read.
	Outline *edit.Outline `json:"outline,omitempty"`
}

func (r authorRequest) viewDraft(d studio.Draft, read studio.Reworked) draftView {
	return draftView{r.viewWork(d.Work), d.Text, read.Outline}
}

type verdictView struct {
	Revision    int           `json:"revision"`
	Summary     string        `json:"summary"`
	Publishable bool          `json:"publishable"`
	Par         int           `json:"par"`
	Problems    []problemView `json:"problems"`
}

type problemView struct {
	Line  int          `json:"line"`
	Level source.Level `json:"level"`
	Text  string       `json:"text"`
}

func viewVerdict(revision int, v source.Verdict) verdictView {
	view := verdictView{revision, v.Summary(), v.Publishable, v.Par, make([]problemView, len(v.Problems))}
	for i, p := range v.Problems {
		view.Problems[i] = problemView{p.Line, p.Level, p.Text}
	}
	return view
}

type outcomeView struct {
	Work      workView    `json:"work"`
	Published bool        `json:"published"`
	Text      string      `json:"text"`
	Verdict   verdictView `json:"verdict"`
}
