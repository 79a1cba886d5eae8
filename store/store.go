// Package store keeps the world's records in one bbolt file. Any goroutine may
// read; one at a time commits.
package store

import (
	"errors"
	"fmt"
	"os"

	bolt "go.etcd.io/bbolt"

	"barnmud/store/wholefile"
	"barnmud/world/record"
)

// FileName is the store's name in the data folder.
const FileName = "barnmud.db"

// Store is an open store.
type Store struct {
	db *bolt.DB
	// file is bbolt's own handle, which stays good whatever becomes of the path.
	file   *os.File
	format int
	// original and temp are set if db is a temporary copy: see OpenCopy.
	original *Store
	temp     *wholefile.Temp
}

// Close releases the file and its lock.
func (s *Store) Close() error {
	if s.original == nil {
		return s.db.Close()
	}
	defer s.temp.Discard()
	return errors.Join(s.db.Close(), s.original.Close())
}

// Path returns the file's path.
func (s *Store) Path() string { return s.Original().db.Path() }

// View is the store at one instant. It is valid only inside the call that gave
// it, which should be short: pages cannot be reused while it is open.
type View struct {
	tx    *bolt.Tx
	store *Store
}

// View calls read with the store as last committed.
func (s *Store) View(read func(View) error) error {
	return guard(s.Path(), func() error {
		return s.db.View(func(tx *bolt.Tx) error { return read(View{tx, s}) })
	})
}

// Get is View for a read that returns a value.
func Get[T any](s *Store, read func(View) (T, error)) (T, error) {
	var value T
	err := s.View(func(v View) (err error) {
		value, err = read(v)
		return err
	})
	return value, err
}

// Commit saves all of the changes, or none, and returns once they are on disk.
func (s *Store) Commit(changes []record.Change) error {
	return s.Update(func(w Writer) error {
		// A busy floor changes many times in one batch, and only its end counts.
		last := map[record.RoomID]int{}
		for i, change := range changes {
			if c, ok := change.(record.PutFloor); ok {
				last[c.Floor.Room] = i
			}
		}
		for i, change := range changes {
			if c, ok := change.(record.PutFloor); ok && last[c.Floor.Room] != i {
				continue
			}
			if err := w.apply(change); err != nil {
				return err
			}
		}
		return nil
	})
}

// Writer is a View that may also write.
type Writer struct{ View }

// Update is Commit for upkeep, which works below the level of changes.
func (s *Store) Update(write func(Writer) error) error {
	return guard(s.Path(), func() error {
		return s.db.Update(func(tx *bolt.Tx) error { return write(Writer{View{tx, s}}) })
	})
}

func (w Writer) apply(change record.Change) error {
	switch c := change.(type) {
	case record.PutCharacter:
		return w.putCharacter(&c.Character)
	case record.PutPosition:
		return w.putPosition(c.Player, c.Room, c.Moves)
	case record.AddSoul:
		return w.addSoul(&c.Soul)
	case record.SetLastWords:
		return w.editSoul(c.Soul, func(s *record.Soul) { s.LastWords = c.Words })
	case record.AdvanceSoul:
		return w.editSoul(c.Soul, func(s *record.Soul) { s.Steps = c.Steps })
	case record.ReleaseSoul:
		return w.editSoul(c.Soul, func(s *record.Soul) { s.Release, s.Treasure = c.Release, nil })
	case record.PutFloor:
		return w.putFloor(&c.Floor)
	case record.DeleteCharacter:
		return w.deleteCharacter(c.Player)
	case record.HideSouls:
		return w.hideSouls(c)
	case record.StageSouls:
		return w.stageSouls(c)
	case record.AcceptSouls:
		return appendTo(w, chores, &chore{Import: c.Lost})
	case record.DoChore:
		return w.doChore()
	case record.PutRealm:
		return put(w, meta, realmKey, &c.Realm)
	case record.AddTrace:
		return w.addTrace(&c.Trace)
	case record.RemoveTrace:
		return w.Bucket(traces).Delete(idKey(c.Trace))
	case record.PutWork:
		return w.putWork(&c.Work, &c.Text)
	case record.DeleteWork:
		return w.deleteWork(c.Work)
	case record.NoteTry:
		return w.noteTry(&c.Try)
	}
	return w.applyModeration(change)
}

func (w Writer) applyModeration(change record.Change) error {
	switch c := change.(type) {
	case record.AddAudit:
		return appendTo(w, audit, &c.Entry)
	case record.AddReport:
		return w.addReport(&c.Report, c.Talk)
	case record.CloseReport:
		return w.closeReport(c)
	case record.EraseReport:
		return w.eraseReport(c.Report)
	case record.NoteAddress:
		return w.editAddresses(c.Player, func(a *record.Addresses) { a.Note(c.Sighting) })
	case record.ForgetLapsed:
		return w.forgetLapsed(c.Now)
	}
	return fmt.Errorf("no way to save a %T", change)
}

// Saved returns what a world starts from. Its cost does not grow with the store.
func (v View) Saved() (record.Saved, error) {
	realm, realmErr := v.Realm()
	floors, floorsErr := v.Floors()
	left, tracesErr := v.Traces()
	recent, err := v.RecentSouls()
	saved := record.Saved{
		LastPlayer: v.LastIDs().Player, LastSoul: v.LastSoul(), LastWork: v.LastIDs().Work, Souls: recent, Floors: floors, Realm: realm,
		Traces: left, LastTrace: record.TraceID(v.Bucket(traces).Sequence()), LastReport: record.ReportID(v.Bucket(reports).Sequence()),
	}
	return saved, errors.Join(realmErr, floorsErr, tracesErr, err)
}

// Realm returns the admins' settings. If they cannot be read, players play on and
// strangers are kept out, as any of them may be banned.
func (v View) Realm() (record.Realm, error) {
	realm, err := load[record.Realm](v, meta, realmKey)
	if realm == nil {
		return record.Realm{SignupsClosed: passOver(err)}, nil
	}
	return *realm, nil
}
