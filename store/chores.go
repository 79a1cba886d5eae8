package store

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"barnmud/world/limit"
	"barnmud/world/naming"
	"barnmud/world/record"
)

// chore is a change to more souls than one commit should hold. Chores are done a
// slice at a time, oldest first, and outlast a crash. Exactly one field is set.
type chore struct {
	logged
	Sweep *sweep `json:"sweep,omitempty"`
	// Import is when the staged names were lost. The chore adds a soul for each.
	Import time.Time `json:"import,omitzero"`
}

// sweep is one change to all of a name's souls.
type sweep struct {
	Name naming.Folded `json:"name"`
	// Player, if set, leaves out souls that merely share the player's name.
	Player record.PlayerID `json:"player,omitempty"`
	// The souls up to After are done, and those past Through came too late.
	After   record.SoulID `json:"after,omitempty"`
	Through record.SoulID `json:"through"`

	Rename string `json:"rename,omitempty"`
	Erase  bool   `json:"erase,omitempty"`
	// Names and Words say which parts are set to Hidden.
	Names  bool `json:"names,omitempty"`
	Words  bool `json:"words,omitempty"`
	Hidden bool `json:"hidden,omitempty"`
}

func (s *sweep) edit(soul *record.Soul) {
	switch {
	case s.Player != 0 && soul.Player != s.Player:
	case s.Erase:
		*soul = record.Soul{ID: soul.ID, Lost: soul.Lost, Cause: soul.Cause, Treasure: soul.Treasure, Release: soul.Release}
	case s.Rename != "":
		soul.Name = s.Rename
	default:
		if s.Names {
			soul.NameHidden = s.Hidden
		}
		if s.Words {
			soul.WordsHidden = s.Hidden
		}
	}
}

// stagedNames is one slice of a list that is being imported.
type stagedNames struct {
	logged
	Names []string `json:"names"`
}

// beginSweep does the first slice at once, which is most often all, unless that
// would overtake an older chore.
func (w Writer) beginSweep(s sweep) error {
	s.Through = w.LastSoul()
	if !w.HasChores() {
		if done, err := w.sweepSlice(&s); done || err != nil {
			return err
		}
	}
	return appendTo(w, chores, &chore{Sweep: &s})
}

// sweepSlice goes oldest first, so that the name's tally has to look for a new
// latest soul once at most.
func (w Writer) sweepSlice(s *sweep) (done bool, err error) {
	var ids []record.SoulID
	done = true
	for entry := range under(w.Bucket(soulNames), s.Name, s.After) {
		id, err := idAtEnd[record.SoulID](entry)
		if err != nil || id > s.Through {
			break
		}
		if done = len(ids) < limit.SoulsPerCommit; !done {
			break
		}
		ids = append(ids, id)
	}
	for _, s.After = range ids {
		if err := w.editSoul(s.After, s.edit); err != nil {
			return false, err
		}
	}
	return done, nil
}

// sweeping reports whether a chore has yet to reach some of a player's souls.
func (v View) sweeping(player record.PlayerID) bool {
	for key, value := range v.Scan(chores) {
		if c, err := decode[chore](chores, key, value); err == nil && c.Sweep != nil && c.Sweep.Player == player {
			return true
		}
	}
	return false
}

func (w Writer) stageSouls(c record.StageSouls) error {
	if c.First {
		if err := w.dropStaged(); err != nil {
			return err
		}
	}
	for slice := range slices.Chunk(c.Names, limit.SoulsPerCommit) {
		if err := appendTo(w, staged, &stagedNames{Names: slice}); err != nil {
			return err
		}
	}
	return nil
}

func (w Writer) dropStaged() error {
	if err := w.tx.DeleteBucket([]byte(staged)); err != nil {
		return err
	}
	_, err := w.tx.CreateBucket([]byte(staged))
	return err
}

// HasChores reports whether a change to many souls is begun and not finished.
func (v View) HasChores() bool { return v.hasAny(chores) }

// NextChore describes what the change record.DoChore would do.
func (v View) NextChore() (record.Chore, error) {
	next := record.Chore{Waiting: v.HasChores()}
	if c, _, _ := oldest[chore](v, chores); c != nil && c.Sweep == nil {
		if slice, _, _ := oldest[stagedNames](v, staged); slice != nil {
			next.NewSouls = len(slice.Names)
		}
	}
	return next, nil
}

// doChore does one slice, and drops a chore that cannot be read.
func (w Writer) doChore() error {
	c, key, err := oldest[chore](w.View, chores)
	done := true
	switch {
	case key == nil:
		return nil
	case passOver(err):
		err = nil
	case c.Sweep != nil:
		done, err = w.sweepSlice(c.Sweep)
	default:
		done, err = w.importSlice(c.Import)
	}
	switch {
	case err != nil:
		return err
	case done:
		return w.Bucket(chores).Delete(key)
	}
	return put(w, chores, key, c)
}

func (w Writer) importSlice(lost time.Time) (done bool, err error) {
	slice, key, err := oldest[stagedNames](w.View, staged)
	if key == nil {
		return true, nil
	}
	if passOver(err) {
		return false, w.Bucket(staged).Delete(key)
	}
	for _, name := range slice.Names {
		if err := w.addSoul(&record.Soul{ID: w.LastSoul() + 1, Name: name, Lost: lost, Cause: record.CauseImported}); err != nil {
			return false, err
		}
	}
	return false, w.Bucket(staged).Delete(key)
}

// FinishChores does all that a crash or a stop left begun, and forgets a list
// that was never accepted. No world may be running on the store.
func (s *Store) FinishChores() error {
	for {
		var waiting, stale bool
		err := s.View(func(v View) error {
			waiting, stale = v.HasChores(), v.hasAny(staged)
			return nil
		})
		switch {
		case err != nil || !waiting && !stale:
			return err
		case !waiting:
			return s.Update(Writer.dropStaged)
		}
		if err := s.Commit(slices.Repeat([]record.Change{record.DoChore{}}, limit.ChoreSlicesPerCommit)); err != nil {
			return err
		}
	}
}

func (c *chore) Add(w Writer) error { return appendTo(w, chores, c) }

func (c *chore) Check(View, record.LastIDs) error {
	switch {
	case (c.Sweep == nil) == c.Import.IsZero():
		return errors.New("a chore is either a sweep or an import")
	case c.Sweep != nil && c.Sweep.Rename != "":
		_, err := naming.ParseSoul(c.Sweep.Rename)
		return err
	}
	return nil
}

func (s *stagedNames) Add(w Writer) error { return appendTo(w, staged, s) }

func (s *stagedNames) Check(View, record.LastIDs) error {
	for _, name := range s.Names {
		if _, err := naming.ParseSoul(name); err != nil {
			return fmt.Errorf("the staged name %q: %w", name, err)
		}
	}
	return nil
}
