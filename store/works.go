package store

import (
	"bytes"
	"errors"
	"fmt"
	"iter"
	"slices"
	"unicode/utf8"

	"barnmud/world/limit"
	"barnmud/world/naming"
	"barnmud/world/record"
)

func (v View) work(id record.WorkID) (*record.Work, error) {
	w, err := load[record.Work](v, works, idKey(id))
	if w != nil && w.Usable() != nil {
		return nil, badRecord(works, idKey(id), w.Usable())
	}
	return w, err
}

// Work returns the work with an id, or nil.
func (v View) Work(id record.WorkID) (*record.Listing, error) {
	w, err := v.work(id)
	if w == nil {
		return nil, err
	}
	return &record.Listing{Work: *w, By: v.author(w.Author)}, nil
}

// WorkNamed returns an author's work, or nil.
func (v View) WorkNamed(author naming.Folded, name string) (*record.Listing, error) {
	player := v.Bucket(Names).Get([]byte(author))
	if player == nil {
		return nil, nil
	}
	return v.indexedWork(v.Bucket(catalogue).Get(nameKey(player, name)))
}

func (v View) indexedWork(entry []byte) (*record.Listing, error) {
	if entry == nil {
		return nil, nil
	}
	id, err := idAtEnd[record.WorkID](entry)
	if err != nil {
		return nil, err
	}
	return v.Work(id)
}

// WorksBy returns an author's works, in the order of their names.
func (v View) WorksBy(author record.PlayerID) (found []record.Work, _ error) {
	for _, id := range v.idsBy(author) {
		w, err := v.work(id)
		if err != nil {
			return nil, err
		}
		if w != nil {
			found = append(found, *w)
		}
	}
	return found, nil
}

func (v View) idsBy(author record.PlayerID) (ids []record.WorkID) {
	for _, entry := range v.startingWith(catalogue, "by:"+string(idKey(author))+":") {
		if id, err := idAtEnd[record.WorkID](entry); err == nil {
			ids = append(ids, id)
		}
	}
	return ids
}

// WorkText returns a text that a work uses.
func (v View) WorkText(id record.WorkID, number int) (string, error) {
	key := textKey(id, number)
	text, err := decode[record.WorkText](workTexts, key, v.Bucket(workTexts).Get(key))
	if err != nil {
		return "", err
	}
	return text.Text, nil
}

func textKey(id record.WorkID, number int) []byte { return pairKey(string(idKey(id)), uint64(number)) }

// Works lists every work, oldest first.
func (s *Store) Works() iter.Seq2[record.Listing, error] {
	return list(s, works, forward, func(v View, key, _ []byte) (*record.Listing, error) { return v.indexedWork(key) })
}

func (w Writer) putWork(work *record.Work, text *record.WorkText) error {
	all := w.Bucket(works)
	if err := all.SetSequence(max(all.Sequence(), uint64(work.ID))); err != nil || w.Bucket(Players).Get(idKey(work.Author)) == nil {
		return err // a work must not outlive its author
	}
	// One that cannot be read is written over.
	old, err := w.work(work.ID)
	if passOver(err); old != nil {
		work.Plays = old.Plays
	}
	if text.Number != 0 {
		if err := put(w, workTexts, textKey(text.Work, text.Number), text); err != nil {
			return err
		}
	}
	unused := func(key []byte) bool {
		number, err := idAtEnd[uint64](key)
		return err != nil || !work.Uses(int(number))
	}
	return errors.Join(w.deleteUnder(workTexts, work.ID, unused), w.reindex(workEntries(old), workEntries(work)), put(w, works, idKey(work.ID), work))
}

// deleteUnder deletes those of a work's keys that pass a test.
func (w Writer) deleteUnder(name Bucket, id record.WorkID, test func(key []byte) bool) (err error) {
	// A cursor may skip an entry if the one before it is deleted.
	var keys [][]byte
	for key := range w.startingWith(name, string(idKey(id))+":") {
		if test(key) {
			keys = append(keys, bytes.Clone(key))
		}
	}
	for _, key := range keys {
		err = errors.Join(err, w.Bucket(name).Delete(key))
	}
	return err
}

func (w Writer) deleteWork(id record.WorkID) error {
	old, err := w.work(id)
	passOver(err)
	every := func([]byte) bool { return true }
	return errors.Join(
		w.reindex(workEntries(old), nil), w.deleteUnder(workTexts, id, every), w.deleteUnder(tries, id, every), w.Bucket(works).Delete(idKey(id)),
	)
}

func (w Writer) deleteWorksOf(author record.PlayerID) (err error) {
	for _, id := range w.idsBy(author) {
		err = errors.Join(err, w.deleteWork(id))
	}
	return err
}

func (w Writer) noteTry(try *record.Try) error {
	key := (*tryRecord)(try).Home()
	old, err := load[record.Try](w.View, tries, key)
	if passOver(err) || old != nil && (old.Room == "" || old.Room == try.Room) {
		return nil
	}
	work, err := w.work(try.Work)
	if passOver(err) || work == nil {
		return nil
	}
	before := workEntries(work)
	work.Plays.Count(old, *try)
	return errors.Join(put(w, tries, key, try), w.reindex(before, workEntries(work)), put(w, works, idKey(work.ID), work))
}

type workRecord struct{ record.Work }

func (r *workRecord) Home() []byte { return idKey(r.ID) }

func (r *workRecord) Check(v View, last record.LastIDs) error {
	if v.Bucket(Players).Get(idKey(r.Author)) == nil {
		return fmt.Errorf("adventure %d was written by player %d, who is missing", r.ID, r.Author)
	}
	if i := slices.IndexFunc(r.Texts(), func(number int) bool { return v.Bucket(workTexts).Get(textKey(r.ID, number)) == nil }); i >= 0 {
		return fmt.Errorf("text %d of adventure %d is missing", r.Texts()[i], r.ID)
	}
	return r.Validate(last)
}

func (r *workRecord) Entries() []IndexEntry { return workEntries(&r.Work) }

func (r *workRecord) Add(w Writer) error {
	if w.Bucket(works).Get(r.Home()) != nil || w.Bucket(catalogue).Get(r.Entries()[0].Key) != nil {
		return fmt.Errorf("adventure %d has the id or the name of another", r.ID)
	}
	return w.putWork(&r.Work, &record.WorkText{})
}

type textRecord struct{ record.WorkText }

func (r *textRecord) Home() []byte { return textKey(r.Work, r.Number) }

func (r *textRecord) Check(_ View, last record.LastIDs) error {
	switch {
	case r.Work == 0 || r.Work > last.Work || r.Number < 1 || r.Number >= highestID:
		return fmt.Errorf("there can be no text %d of adventure %d", r.Number, r.Work)
	case len(r.Text) > limit.WorkBytes || !utf8.ValidString(r.Text):
		return fmt.Errorf("text %d of adventure %d is over %s, or is not UTF-8", r.Number, r.Work, limit.SpellBytes(limit.WorkBytes))
	}
	return nil
}

func (*textRecord) Entries() []IndexEntry { return nil }

func (r *textRecord) Add(w Writer) error {
	if w.Bucket(workTexts).Get(r.Home()) != nil {
		return fmt.Errorf("text %d of adventure %d comes twice", r.Number, r.Work)
	}
	return put(w, workTexts, r.Home(), r)
}

// A try outlasts its player, as the counts that it is part of do.
type tryRecord record.Try

func (r *tryRecord) Home() []byte { return pairKey(string(idKey(r.Work)), r.Player) }

func (r *tryRecord) Check(v View, last record.LastIDs) error {
	if r.Player == 0 || r.Player > last.Player || v.Bucket(works).Get(idKey(r.Work)) == nil {
		return fmt.Errorf("a try names player %d and adventure %d, one of which is missing", r.Player, r.Work)
	}
	return nil
}

func (*tryRecord) Entries() []IndexEntry { return nil }

func (r *tryRecord) Add(w Writer) error {
	if w.Bucket(tries).Get(r.Home()) != nil {
		return fmt.Errorf("player %d has two tries of adventure %d", r.Player, r.Work)
	}
	return put(w, tries, r.Home(), r)
}
