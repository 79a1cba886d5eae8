package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	bolt "go.etcd.io/bbolt"

	"barnmud/world/naming"
	"barnmud/world/record"
)

// mostProblems is where Check stops looking.
const mostProblems = 100

// Check lists what is wrong with the store: first by bbolt's rules, then by the
// game's. A page that cannot be followed is a DamagedError instead. Nothing may
// commit while it runs.
func (s *Store) Check(ctx context.Context, report Progress) (problems []string, err error) {
	if s.standIn != nil {
		if err := s.standIn.original.checkPages(ctx); err != nil {
			return nil, err
		}
	}
	c := checker{derived: map[bucketName]int{}}
	err = s.View(func(v View) error {
		if err := s.newPageWalk(v, newMeter(ctx, nil, 0)).all(); err != nil {
			return err
		}
		c.View = v
		// Look-ups mean nothing in a tree that is out of order.
		if c.checkTree(); len(c.problems) > 0 {
			return nil
		}
		c.meter = newMeter(ctx, report, v.countRecords()+int64(v.count(tallies)))
		if err := c.checkRecords(); err != nil {
			return err
		}
		if err := c.checkRoll(); err != nil {
			return err
		}
		c.checkCounts()
		return nil
	})
	if errors.Is(err, errEnoughProblems) {
		err = nil
	}
	return c.problems, err
}

var errEnoughProblems = errors.New("enough problems")

// checker holds no records. It looks up each entry that an index should have,
// and finds those that it should not have by counting.
type checker struct {
	View
	meter    *meter
	problems []string
	// derived counts the entries that are accounted for.
	derived          map[bucketName]int
	trapped, tallied int
}

func (c *checker) note(problem string) {
	if len(c.problems) < mostProblems {
		c.problems = append(c.problems, problem)
	}
}

func (c *checker) noteAt(name bucketName, key []byte, problem string) {
	c.note(fmt.Sprintf("%s/%q: %s", name, key, problem))
}

// noteBad notes an error that already says where it is.
func (c *checker) noteBad(err error) {
	c.note(strings.TrimPrefix(err.Error(), ErrBadRecord.Error()+": "))
}

func (c *checker) advance() error {
	if len(c.problems) == mostProblems {
		return errEnoughProblems
	}
	return c.meter.advance(1)
}

func (c *checker) checkTree() {
	// The channel must be drained, or its goroutine outlives the transaction.
	for err := range c.tx.Check() {
		c.note(err.Error())
	}
	for _, name := range c.strayBuckets() {
		c.note(fmt.Sprintf("the bucket %q is no part of a store", name))
	}
}

func (v View) strayBuckets() (stray []string) {
	_ = v.tx.ForEach(func(name []byte, _ *bolt.Bucket) error {
		if !slices.Contains(allBuckets, bucketName(name)) {
			stray = append(stray, string(name))
		}
		return nil
	})
	return stray
}

func (c *checker) checkRecords() error {
	h := c.header()
	for _, kind := range kinds {
		numbered, last := slices.Contains(gapless, kind.bucket), uint64(0)
		for key, value := range forward(c.bucket(kind.bucket), nil) {
			if numbered {
				last = c.checkFollows(kind.bucket, key, last)
			}
			if l, err := kind.read(c.View, key, value); err != nil {
				c.noteBad(err)
			} else {
				c.checkLine(kind.bucket, key, &l, h)
			}
			if err := c.advance(); err != nil {
				return err
			}
		}
		if counter := c.bucket(kind.bucket).Sequence(); numbered && counter != last {
			c.note(fmt.Sprintf("%s ends at %d, but its counter is at %d", kind.bucket, last, counter))
		}
	}
	return nil
}

// checkFollows returns the number to carry on from, so that one gap is one problem.
func (c *checker) checkFollows(name bucketName, key []byte, last uint64) uint64 {
	if bytes.Equal(key, idKey(last+1)) {
		return last + 1
	}
	c.noteAt(name, key, fmt.Sprintf("it comes where %d should", last+1))
	if number, err := idAtEnd[uint64](key); err == nil {
		return number
	}
	return last
}

func (c *checker) checkLine(name bucketName, key []byte, l *line, h *header) {
	if l.Soul != nil && l.Soul.Cause == record.CauseBarn {
		c.trapped++
		if tallied((*record.Soul)(l.Soul)) {
			c.tallied++
		}
	}
	for _, r := range l.records() {
		if home := r.key(); home != nil && !bytes.Equal(key, home) {
			c.noteAt(name, key, fmt.Sprintf("it belongs under %q", home))
		}
		if err := r.vet(c.View, h); err != nil {
			c.noteAt(name, key, err.Error())
		}
		for _, entry := range r.derived() {
			c.expect(entry)
		}
	}
}

func (c *checker) expect(want derivedEntry) {
	key, value := c.bucket(want.bucket).Cursor().Seek(want.key)
	if key == nil || !bytes.Equal(key, want.key) {
		c.noteAt(want.bucket, want.key, "it is missing")
		return
	}
	c.derived[want.bucket]++
	if !bytes.Equal(value, want.value) {
		c.noteAt(want.bucket, key, fmt.Sprintf("it holds %q, not %q", value, want.value))
	}
}

// checkRoll covers the indexes that follow from many records at once.
func (c *checker) checkRoll() error {
	sum := 0
	for name, value := range forward(c.bucket(tallies), nil) {
		c.derived[tallies]++
		stored, storedErr := decode[record.Tally](tallies, name, value)
		want, wantErr := c.recount(naming.Folded(name))
		switch {
		case storedErr != nil:
			c.noteBad(storedErr)
		case wantErr != nil:
			c.noteBad(wantErr)
		case *stored != want || want.Count == 0:
			c.noteAt(tallies, name, fmt.Sprintf("it holds %+v, but the souls make it %+v", *stored, want))
		}
		if sum += want.Count; want.Count > 0 {
			c.expect(derivedEntry{trappedOrder, idKey(want.Latest), name})
		}
		if err := c.advance(); err != nil {
			return err
		}
	}
	if sum != c.tallied {
		c.note(fmt.Sprintf("%s covers %d trapped souls with names, but there are %d", tallies, sum, c.tallied))
	}
	if total := c.bucket(trappedOrder).Sequence(); total != uint64(c.trapped) {
		c.note(fmt.Sprintf("%s has a total of %d, but %d souls are trapped", trappedOrder, total, c.trapped))
	}
	return nil
}

func (v View) recount(name naming.Folded) (tally record.Tally, err error) {
	for entry, cause := range under(v.bucket(soulNames), name, 0) {
		if record.Cause(cause) != record.CauseBarn {
			continue
		}
		soul, err := v.indexedSoul(entry)
		if err != nil {
			return tally, err
		}
		if tallied(soul) {
			tally = record.Tally{Name: soul.Name, Count: tally.Count + 1, Latest: soul.ID}
		}
	}
	return tally, nil
}

func (c *checker) checkCounts() {
	for _, kind := range kinds {
		c.derived[kind.bucket] = c.count(kind.bucket)
	}
	for _, name := range allBuckets {
		if count := c.count(name); count > c.derived[name] {
			c.note(fmt.Sprintf("%s has %d entries, but the records account for %d", name, count, c.derived[name]))
		}
	}
}
