// Package store keeps the world's records and their indexes in one bbolt file, and knows
// no rule of the game. Any goroutine may call it, and those that write take turns.
package store

import (
	"errors"
	"fmt"
	"os"
	"sync"
	"sync/atomic"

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

	// writing is held for each transaction that writes.
	writing sync.Mutex
	journal journalWriter
	// unfolded is set from before a commit to the journal until after its fold. It is not set
	// while anyone holds journalling for reading.
	unfolded    atomic.Bool
	journalling sync.RWMutex
}

// Close releases the file and its lock.
func (s *Store) Close() error {
	if s.original == nil {
		// What cannot be folded now is safe, and is folded when the store is next used.
		_ = s.View(func(View) error { return nil })
		return s.closeFile()
	}
	defer s.temp.Discard()
	return errors.Join(s.closeFile(), s.original.Close())
}

func (s *Store) closeFile() error {
	if s.db.IsReadOnly() {
		unlock(s.file)
	}
	return s.db.Close()
}

// Path returns the file's path.
func (s *Store) Path() string { return s.Original().db.Path() }

// View is the store at one instant. It is valid only inside the call that gave
// it, which should be short: pages cannot be reused while it is open.
type View struct {
	tx    *bolt.Tx
	store *Store
	// outdated, unless it is nil, is set by the use of a bucket that the journal is ahead of.
	outdated *bool
}

// View calls read with the store as last committed.
func (s *Store) View(read func(View) error) error {
	return guard(s.Path(), func() error {
		tx, err := s.beginFolded()
		if err != nil {
			return err
		}
		defer func() { _ = tx.Rollback() }() // it has written nothing
		return read(View{tx: tx, store: s})
	})
}

// Glance is View for a read that may be run twice. One that uses no record of the kinds that
// are journalled, as that of a board does not, spares the store a fold.
func (s *Store) Glance(read func(View) error) error {
	if s.unfolded.Load() {
		outdated := false
		err := guard(s.Path(), func() error {
			return s.db.View(func(tx *bolt.Tx) error { return read(View{tx, s, &outdated}) })
		})
		if !outdated {
			return err
		}
	}
	return s.View(read)
}

// beginFolded begins a transaction that reads, and in which the journal is empty.
func (s *Store) beginFolded() (*bolt.Tx, error) {
	// With no journal, a reader need not wait for a commit in progress.
	s.journalling.RLock()
	if !s.unfolded.Load() || s.db.IsReadOnly() {
		defer s.journalling.RUnlock()
		return s.db.Begin(false)
	}
	s.journalling.RUnlock()
	s.writing.Lock()
	defer s.writing.Unlock()
	if s.unfolded.Load() {
		if err := s.update(func(Writer) error { return nil }); err != nil {
			return nil, err
		}
	}
	return s.db.Begin(false)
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
	s.writing.Lock()
	defer s.writing.Unlock()
	if s.journal.encode(changes) {
		s.journalling.Lock()
		s.unfolded.Store(true)
		s.journalling.Unlock()
		// Writing the list of free pages would be much of this commit's work. The fold writes it.
		s.db.NoFreelistSync = true
		defer func() { s.db.NoFreelistSync = false }()
		err := s.transact(s.journal.write)
		if err != nil {
			s.journal.indexed = nil
		}
		return err
	}
	return s.update(func(w Writer) error {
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
			s.journal.note(w, change)
		}
		return nil
	})
}

// Writer is a View that may also write.
type Writer struct{ View }

// Update is Commit for what is no change of the world's: upkeep, secrets and the copies of files.
func (s *Store) Update(write func(Writer) error) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.journal.indexed = nil
	return s.update(write)
}

var errUnchanged = errors.New("nothing has changed")

// Amend is Update, except that the file is left alone if write changes nothing.
func (s *Store) Amend(write func(Writer) error) error {
	err := s.Update(func(w Writer) error {
		err := write(w)
		// bbolt makes a node of a page only in order to change it.
		if stats := w.tx.Stats(); err == nil && stats.GetNodeCount() == 0 {
			return errUnchanged
		}
		return err
	})
	if errors.Is(err, errUnchanged) {
		return nil
	}
	return err
}

// update folds the journal, and writes in the same transaction.
func (s *Store) update(write func(Writer) error) error {
	err := s.transact(func(w Writer) error {
		if s.unfolded.Load() {
			if err := s.journal.fold(w); err != nil {
				return err
			}
		}
		return write(w)
	})
	if err != nil {
		s.journal.indexed = nil
		return err
	}
	s.unfolded.Store(false)
	s.journal.size, s.journal.setAside = 0, 0
	return nil
}

func (s *Store) transact(write func(Writer) error) error {
	return guard(s.Path(), func() error {
		// After a panic bbolt's own Update may read every page, where guard does not cover it.
		tx, err := s.db.Begin(true)
		if err != nil {
			return err
		}
		defer func() { _ = tx.Rollback() }() // it fails only once the transaction has ended
		if err := write(Writer{View{tx: tx, store: s}}); err != nil {
			return err
		}
		return tx.Commit()
	})
}

func (w Writer) apply(change record.Change) error {
	switch c := change.(type) {
	case record.PutCharacter:
		return w.putCharacter(c.Character)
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
