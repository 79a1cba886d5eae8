package store

import (
	"bytes"
	"context"
	"errors"
	"slices"

	"barnmud/store/wholefile"
)

// rebuild fills a draft with the records of a store of an earlier format, by
// the same add as an import, which derives every index anew. It vets nothing,
// since a server never did. A record that cannot be read or added is copied as
// it is, for Check to name, and counted in unread.
func (s *Store) rebuild(ctx context.Context, draft *wholefile.Draft, report Progress) (unread int, err error) {
	err = fillDraft(draft, func(to *Store) error {
		return s.View(func(old View) error {
			r := rebuilder{old: old, to: to, meter: newMeter(ctx, report, 0), unreadPlayers: map[string]bool{}}
			if err := s.newPageWalk(old, r.meter).buckets(format1Records); err != nil {
				return err
			}
			err := r.all()
			unread = r.unread
			if err == nil && len(r.unreadPlayers) > 0 {
				if err = s.newPageWalk(old, r.meter).buckets([]bucketName{names}); err == nil {
					err = to.update(r.keepNames)
				}
			}
			return err
		})
	})
	return unread, err
}

type rebuilder struct {
	old           View
	to            *Store
	meter         *meter
	unread        int
	unreadPlayers map[string]bool
}

// storedRecord is a record as the old file holds it.
type storedRecord struct{ key, value []byte }

type readRecord = func(v View, key, value []byte) (line, error)

func (r *rebuilder) all() error {
	for _, name := range format1Records {
		if name != positions {
			r.meter.total += int64(r.old.count(name))
		}
	}
	for _, kind := range kinds {
		if !slices.Contains(format1Records, kind.bucket) {
			continue
		}
		if err := r.bucket(kind.bucket, kind.read); err != nil {
			return err
		}
	}
	return nil
}

func (r *rebuilder) bucket(name bucketName, read readRecord) error {
	var batch []storedRecord
	for key, value := range forward(r.old.bucket(name), nil) {
		if batch = append(batch, storedRecord{key, value}); len(batch) == batchLength {
			if err := r.save(name, read, batch); err != nil {
				return err
			}
			batch = batch[:0]
		}
	}
	if err := r.save(name, read, batch); err != nil {
		return err
	}
	return r.to.update(func(w writer) error {
		b := w.bucket(name)
		return b.SetSequence(max(b.Sequence(), r.old.bucket(name).Sequence()))
	})
}

var errUnfit = errors.New("the record cannot be added")

// save adds a batch. An add that fails may have done half its work, so the
// transaction is then made again without it.
func (r *rebuilder) save(name bucketName, read readRecord, batch []storedRecord) error {
	for end := len(batch); len(batch) > 0; {
		added := 0
		err := r.to.update(func(w writer) error {
			for ; added < end; added++ {
				if !r.add(w, name, read, batch[added]) {
					return errUnfit
				}
			}
			if end < len(batch) {
				return r.copy(w, name, batch[end])
			}
			return nil
		})
		if errors.Is(err, errUnfit) {
			end = added
			continue
		}
		done := min(end+1, len(batch))
		if err == nil {
			err = r.meter.advance(done)
		}
		if err != nil {
			return err
		}
		batch = batch[done:]
		end = len(batch)
	}
	return nil
}

func (r *rebuilder) add(w writer, name bucketName, read readRecord, stored storedRecord) (ok bool) {
	l, err := read(r.old, stored.key, stored.value)
	if err != nil {
		return false
	}
	// A record keeps its number, even after a gap.
	if slices.Contains(gapless, name) {
		number, err := idAtEnd[uint64](stored.key)
		if err != nil || number == 0 || !bytes.Equal(stored.key, idKey(number)) || w.bucket(name).SetSequence(number-1) != nil {
			return false
		}
	}
	for _, rec := range l.records() {
		if home := rec.key(); home != nil && !bytes.Equal(home, stored.key) || rec.add(w) != nil {
			return false
		}
	}
	return true
}

func (r *rebuilder) copy(w writer, name bucketName, stored storedRecord) error {
	r.unread++
	if name == players {
		r.unreadPlayers[string(stored.key)] = true
		if room := r.old.bucket(positions).Get(stored.key); room != nil {
			if err := w.bucket(positions).Put(stored.key, room); err != nil {
				return err
			}
		}
	}
	return w.bucket(name).Put(stored.key, stored.value)
}

// keepNames stops a newcomer from taking the name of a player who is unread.
func (r *rebuilder) keepNames(w writer) error {
	for name, id := range forward(r.old.bucket(names), nil) {
		if r.unreadPlayers[string(id)] && w.bucket(names).Get(name) == nil {
			if err := w.bucket(names).Put(name, id); err != nil {
				return err
			}
		}
	}
	return nil
}
