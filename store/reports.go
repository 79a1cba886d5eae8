package store

import (
	"errors"
	"fmt"
	"iter"

	"barnmud/world/record"
)

// Reports lists what players have reported, newest first.
func (s *Store) Reports() iter.Seq2[record.Case, error] {
	return list(s, reports, backward, View.indexedCase)
}

// OpenReports is Reports for those that nobody has closed.
func (s *Store) OpenReports() iter.Seq2[record.Case, error] {
	return list(s, openReports, backward, View.indexedCase)
}

func (v View) indexedCase(key, _ []byte) (*record.Case, error) {
	id, err := idAtEnd[record.ReportID](key)
	if err != nil {
		return nil, err
	}
	c, err := v.Case(id)
	if c == nil && err == nil {
		err = fmt.Errorf("%w: an index names report %d, which is missing", ErrBadRecord, id)
	}
	return c, err
}

func (v View) report(id record.ReportID) (*record.Report, error) {
	// A longer number would share its key with a shorter.
	if id > highestID {
		return nil, nil
	}
	r, err := load[record.Report](v, reports, idKey(id))
	if r != nil {
		r.ID = id
	}
	return r, err
}

// Case returns a report with its talk, or nil. It passes over talk that cannot be read.
func (v View) Case(id record.ReportID) (*record.Case, error) {
	r, err := v.report(id)
	if r == nil {
		return nil, err
	}
	c := &record.Case{Report: *r, Names: map[record.PlayerID]string{r.Player: v.NameOf(r.Player)}}
	if e, err := load[record.Evidence](v, evidence, idKey(id)); !passOver(err) && e != nil {
		c.Talk = e.Talk
	}
	for _, said := range c.Talk {
		c.Names[said.Speaker.ID] = v.NameOf(said.Speaker.ID)
	}
	return c, nil
}

// CountReports returns how many there have been, and how many are open.
func (v View) CountReports() (all, open int) {
	return int(v.Bucket(reports).Sequence()), v.Count(openReports)
}

// OpenReports counts them, and returns up to count of the newest. It passes over one that cannot be read.
func (v View) OpenReports(count int) (open record.OpenReports) {
	_, open.Count = v.CountReports()
	for key := range backward(v.Bucket(openReports), nil) {
		if count--; count < 0 {
			break
		}
		id, _ := ParseNumber(key)
		if r, err := v.report(record.ReportID(id)); !passOver(err) && r != nil {
			open.Newest = append(open.Newest, *r)
		}
	}
	return open
}

func (w Writer) addReport(r *record.Report, talk []record.Said) error {
	if err := appendTo(w, reports, r); err != nil || !r.IsOpen() {
		return err
	}
	id := record.ReportID(w.Bucket(reports).Sequence())
	if err := w.Bucket(openReports).Put(idKey(id), []byte{}); err != nil || len(talk) == 0 {
		return err
	}
	return put(w, evidence, idKey(id), &record.Evidence{Report: id, Time: r.Time, Talk: talk})
}

func (w Writer) closeReport(c record.CloseReport) error {
	r, err := w.report(c.Report)
	if passOver(err) || r == nil || !r.IsOpen() {
		return nil
	}
	r.Closed = c.Closing
	return errors.Join(put(w, reports, idKey(r.ID), r), w.Bucket(openReports).Delete(idKey(r.ID)))
}

func (w Writer) eraseReport(id record.ReportID) error {
	r, err := w.report(id)
	if passOver(err) || r == nil {
		return nil
	}
	erased := record.Report{Time: r.Time, Closed: record.Closing{Time: r.Closed.Time, By: r.Closed.By}}
	return errors.Join(put(w, reports, idKey(id), &erased), w.Bucket(evidence).Delete(idKey(id)))
}

type reportRecord struct{ record.Report }

func (*reportRecord) Home() []byte { return nil }

func (r *reportRecord) Check(_ View, last record.LastIDs) error {
	if r.Player > last.Player {
		return fmt.Errorf("a report is from player %d, but the last one given out is %d", r.Player, last.Player)
	}
	return nil
}

func (r *reportRecord) Entries() []IndexEntry {
	if !r.IsOpen() {
		return nil
	}
	return []IndexEntry{{openReports, idKey(r.ID), []byte{}}}
}

func (r *reportRecord) Add(w Writer) error { return w.addReport(&r.Report, nil) }

type evidenceRecord struct{ record.Evidence }

func (e *evidenceRecord) Home() []byte { return idKey(e.Report) }

func (e *evidenceRecord) Check(v View, _ record.LastIDs) error {
	if e.Report > highestID || v.Bucket(reports).Get(e.Home()) == nil {
		return fmt.Errorf("there is evidence for report %d, which is missing", e.Report)
	}
	return e.Validate()
}

func (*evidenceRecord) Entries() []IndexEntry { return nil }

func (e *evidenceRecord) Add(w Writer) error {
	if w.Bucket(evidence).Get(e.Home()) != nil {
		return fmt.Errorf("the evidence for report %d comes twice", e.Report)
	}
	return put(w, evidence, e.Home(), e)
}
