package upkeep

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	bolt "go.etcd.io/bbolt"

	"barnmud/store"
	"barnmud/world/limit"
	"barnmud/world/record"
)

// Check lists what is wrong with the store: first by bbolt's rules, then by the
// game's. A page that cannot be followed is a DamagedError instead. Nothing may
// commit while it runs.
func Check(ctx context.Context, s *store.Store, report Progress) (problems []string, err error) {
	// A copy that was made to fold a journal has the very pages of its original.
	if s.Original() != s && !s.Original().HasJournal() {
		if err := checkOriginal(ctx, s.Original()); err != nil {
			return nil, err
		}
	}
	c := checker{accounted: map[store.Bucket]int{}}
	err = s.View(func(v store.View) error {
		c.View = v
		if err := c.checkTree(ctx); err != nil {
			return err
		}
		// Look-ups mean nothing in a tree that is out of order.
		if c.checkBuckets(); len(c.problems) > 0 {
			return nil
		}
		c.meter = newMeter(ctx, report, int64(v.Count(append(recordBuckets(v), store.Tallies)...)))
		for _, kind := range store.Kinds {
			if err := c.checkKind(kind); err != nil {
				return err
			}
		}
		if err := c.checkTallies(); err != nil {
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

// checkOriginal finds the damage in a file that rebuilding it would pass over.
func checkOriginal(ctx context.Context, s *store.Store) error {
	return s.View(func(v store.View) error {
		c := checker{View: v}
		if err := c.checkTree(ctx); err != nil || c.problems == nil {
			return err
		}
		return damage(s, c.problems[0])
	})
}

func damage(s *store.Store, problem string) error {
	return &store.DamagedError{Path: s.Path(), Cause: errors.New(problem)}
}

var errEnoughProblems = errors.New("enough problems")

// checker holds no records. It looks up each entry that an index should have,
// and finds those that it should not have by counting.
type checker struct {
	store.View
	meter    *meter
	problems []string
	// accounted counts each bucket's entries that should be there.
	accounted        map[store.Bucket]int
	trapped, tallied int
}

func (c *checker) notef(format string, args ...any) {
	if len(c.problems) < limit.StoreProblems {
		c.problems = append(c.problems, fmt.Sprintf(format, args...))
	}
}

// noteBad notes an error that already says where it is.
func (c *checker) noteBad(err error) {
	c.notef("%s", strings.TrimPrefix(err.Error(), store.ErrBadRecord.Error()+": "))
}

func (c *checker) advance() error {
	if len(c.problems) == limit.StoreProblems {
		return errEnoughProblems
	}
	return c.meter.advance(1)
}

func (c *checker) checkTree(ctx context.Context) error {
	if err := c.CheckPages(ctx); err != nil {
		return err
	}
	// The channel must be drained, or its goroutine outlives the transaction.
	for err := range c.Tx().Check() {
		c.notef("%s", err)
	}
	return nil
}

func (c *checker) checkBuckets() {
	_ = c.Tx().ForEach(func(name []byte, _ *bolt.Bucket) error {
		if !slices.Contains(store.Buckets, store.Bucket(name)) {
			c.notef("the bucket %q is no part of a store", name)
		}
		return nil
	})
}

func (c *checker) checkKind(kind store.Kind) error {
	ids, last := c.LastIDs(), uint64(0)
	for key, value := range c.Scan(kind.Bucket) {
		c.accounted[kind.Bucket]++
		if kind.Gapless {
			number, exact := store.ParseNumber(key)
			if !exact || number != last+1 {
				c.notef("%s/%q: it comes where %d should", kind.Bucket, key, last+1)
			}
			// Carrying on from here makes one gap one problem.
			last = cmp.Or(number, last)
		}
		if rec, err := kind.Read(c.View, key, value); err != nil {
			c.noteBad(err)
		} else if rec != nil {
			c.checkRecord(kind.Bucket, key, rec, ids)
		}
		if err := c.advance(); err != nil {
			return err
		}
	}
	if counter := c.Bucket(kind.Bucket).Sequence(); kind.Gapless && counter != last {
		c.notef("%s ends at %d, but its counter is at %d", kind.Bucket, last, counter)
	}
	return nil
}

func (c *checker) checkRecord(name store.Bucket, key []byte, rec store.Record, ids record.LastIDs) {
	if s, ok := rec.(interface{ Soul() *record.Soul }); ok && s.Soul().Cause.Traps() {
		if c.trapped++; s.Soul().Tallied() {
			c.tallied++
		}
	}
	if home := rec.Home(); home != nil && !bytes.Equal(key, home) {
		c.notef("%s/%q: it belongs under %q", name, key, home)
	}
	if err := rec.Check(c.View, ids); err != nil {
		c.notef("%s/%q: %s", name, key, err)
	}
	for _, entry := range rec.Entries() {
		c.expect(entry)
	}
}

func (c *checker) expect(want store.IndexEntry) {
	key, value := c.Bucket(want.Bucket).Cursor().Seek(want.Key)
	if key == nil || !bytes.Equal(key, want.Key) {
		c.notef("%s/%q: it is missing", want.Bucket, want.Key)
		return
	}
	c.accounted[want.Bucket]++
	if !bytes.Equal(value, want.Value) {
		c.notef("%s/%q: it holds %q, not %q", want.Bucket, key, value, want.Value)
	}
}

// checkTallies covers the indexes that follow from many records at once.
func (c *checker) checkTallies() error {
	sum := 0
	for name, value := range c.Scan(store.Tallies) {
		c.accounted[store.Tallies]++
		count, place, err := c.CheckTally(name, value)
		if err != nil {
			c.noteBad(err)
		}
		if sum += count; count > 0 {
			c.expect(place)
		}
		if err := c.advance(); err != nil {
			return err
		}
	}
	if sum != c.tallied {
		c.notef("%s covers %d trapped souls with names, but there are %d", store.Tallies, sum, c.tallied)
	}
	if total := c.Bucket(store.TrappedOrder).Sequence(); total != uint64(c.trapped) {
		c.notef("%s has a total of %d, but %d souls are trapped", store.TrappedOrder, total, c.trapped)
	}
	return nil
}

func (c *checker) checkCounts() {
	for _, name := range store.Buckets {
		if count := c.Count(name); count > c.accounted[name] {
			c.notef("%s has %d entries, but the records account for %d", name, count, c.accounted[name])
		}
	}
}
