package upkeep

import (
	"bytes"
	"context"
	"errors"
	"slices"

	"barnmud/store"
	"barnmud/store/wholefile"
)

// rebuild fills temp with the records of a store of an earlier format, which decode
// as today's do, by the same Add as an import, which derives every index anew. It
// checks no record, since a server never did. One that cannot be read or added is
// copied as it is, for Check to name, and counted in unread.
func rebuild(ctx context.Context, from *store.Store, temp *wholefile.Temp, format int, report Progress) (unread int, err error) {
	r := rebuilder{unreadPlayers: map[string]bool{}}
	err = store.Fill(temp, format, func(to *store.Store) error {
		return from.View(func(old store.View) error {
			r.old, r.to = old, to
			return r.all(ctx, report)
		})
	})
	return r.unread, err
}

type rebuilder struct {
	old           store.View
	to            *store.Store
	unread        int
	unreadPlayers map[string]bool
}

func (r *rebuilder) all(ctx context.Context, report Progress) error {
	buckets := recordBuckets(r.old)
	if err := r.old.CheckPages(ctx, append(buckets, store.Positions)...); err != nil {
		return err
	}
	m := newMeter(ctx, report, int64(r.old.Count(buckets...)))
	for _, kind := range store.Kinds {
		if !slices.Contains(buckets, kind.Bucket) {
			continue
		}
		if err := inBatches(r.old, kind.Bucket, m, func(batch []entry) error { return r.save(kind, batch) }); err != nil {
			return err
		}
		err := r.to.Update(func(w store.Writer) error {
			b := w.Bucket(kind.Bucket)
			return b.SetSequence(max(b.Sequence(), r.old.Bucket(kind.Bucket).Sequence()))
		})
		if err != nil {
			return err
		}
	}
	if len(r.unreadPlayers) == 0 {
		return nil
	}
	if err := r.old.CheckPages(ctx, store.Names); err != nil {
		return err
	}
	return r.to.Update(r.keepNames)
}

var errNotAdded = errors.New("the record cannot be added")

// save adds a batch. An Add that fails may have done half its work, so the
// transaction is then made again, and ends with a copy in its place.
func (r *rebuilder) save(kind store.Kind, batch []entry) error {
	for bad := len(batch); len(batch) > 0; {
		err := r.to.Update(func(w store.Writer) error {
			for i, e := range batch {
				if i == bad {
					return r.copy(w, kind.Bucket, e)
				}
				if !r.add(w, kind, e) {
					bad = i
					return errNotAdded
				}
			}
			return nil
		})
		if err == nil {
			batch = batch[min(bad+1, len(batch)):]
			bad = len(batch)
		} else if !errors.Is(err, errNotAdded) {
			return err
		}
	}
	return nil
}

func (r *rebuilder) add(w store.Writer, kind store.Kind, e entry) (ok bool) {
	rec, err := kind.Read(r.old, e.key, e.value)
	if rec == nil {
		return err == nil
	}
	// A record keeps its number, even after a gap.
	if kind.Gapless {
		if number, exact := store.ParseNumber(e.key); !exact || number == 0 || w.Bucket(kind.Bucket).SetSequence(number-1) != nil {
			return false
		}
	}
	return (rec.Home() == nil || bytes.Equal(rec.Home(), e.key)) && rec.Add(w) == nil
}

func (r *rebuilder) copy(w store.Writer, name store.Bucket, e entry) error {
	r.unread++
	if name == store.Players {
		r.unreadPlayers[string(e.key)] = true
		if room := r.old.Bucket(store.Positions).Get(e.key); room != nil {
			if err := w.Bucket(store.Positions).Put(e.key, room); err != nil {
				return err
			}
		}
	}
	return w.Bucket(name).Put(e.key, e.value)
}

// keepNames stops a newcomer from taking the name of a player who is unread.
func (r *rebuilder) keepNames(w store.Writer) error {
	for name, id := range r.old.Scan(store.Names) {
		if r.unreadPlayers[string(id)] && w.Bucket(store.Names).Get(name) == nil {
			if err := w.Bucket(store.Names).Put(name, id); err != nil {
				return err
			}
		}
	}
	return nil
}
