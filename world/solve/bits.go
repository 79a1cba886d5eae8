package solve

import (
	"iter"
	"math/bits"
	"slices"

	"barnmud/world/atlas"
)

// set is a set of small numbers. Sets that meet in one operation are of one length.
type set []uint64

func newSet(size int) set { return make(set, size/64+1) }

func (s set) has(i int) bool { return s[i>>6]&(1<<(i&63)) != 0 }
func (s set) add(i int)      { s[i>>6] |= 1 << (i & 63) }
func (s set) remove(i int)   { s[i>>6] &^= 1 << (i & 63) }

func (s set) hasFact(f *atlas.Fact) bool { return s.has(f.Index) }

func (s set) hasAll(facts []*atlas.Fact) bool { return s.firstMissing(facts) == nil }

func (s set) firstMissing(facts []*atlas.Fact) *atlas.Fact {
	for _, f := range facts {
		if !s.hasFact(f) {
			return f
		}
	}
	return nil
}

func (s set) addAll(other set) {
	for i, word := range other {
		s[i] |= word
	}
}

func (s set) contains(other set) bool {
	for i, word := range other {
		if word&^s[i] != 0 {
			return false
		}
	}
	return true
}

func (s set) without(other set) set {
	rest := slices.Clone(s)
	for i, word := range other {
		rest[i] &^= word
	}
	return rest
}

// differs reports whether two sets disagree about any member of among.
func (s set) differs(other, among set) bool {
	for i, word := range among {
		if (s[i]^other[i])&word != 0 {
			return true
		}
	}
	return false
}

func (s set) members() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(i<<6 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// catalog numbers sets of one length, in the order that it first sees them. It keeps
// them end to end, as a map would take several times the memory.
type catalog struct {
	width int
	words []uint64
	// slots is an open hash table of numbers plus one.
	slots []int32
	size  int32
	// enough, if set, is as many words as it will ever hold.
	enough int
}

func newCatalog(width int) *catalog { return &catalog{width: width, slots: make([]int32, 16)} }

func (c *catalog) at(id int32) set { return c.words[int(id)*c.width:][:c.width:c.width] }

func (c *catalog) bytes() int { return 8 * len(c.words) }

func (c *catalog) slot(s set) *int32 {
	var hash uint64
	for _, word := range s {
		high, low := bits.Mul64(hash^word^0x2d358dccaa6c78a5, 0x9e3779b97f4a7c15)
		hash = high ^ low
	}
	for hash ^= hash >> 32; ; hash++ {
		slot := &c.slots[hash&uint64(len(c.slots)-1)]
		if *slot == 0 || slices.Equal(c.at(*slot-1), s) {
			return slot
		}
	}
}

// find returns a set's number, or -1.
func (c *catalog) find(s set) int32 { return *c.slot(s) - 1 }

// add returns a set's number, and whether it is new.
func (c *catalog) add(s set) (id int32, added bool) {
	slot := c.slot(s)
	if *slot != 0 {
		return *slot - 1, false
	}
	if need := len(c.words) + c.width; need > cap(c.words) && need <= c.enough && 3*need > c.enough {
		c.words = append(make([]uint64, 0, c.enough), c.words...)
	}
	c.words = append(roomFor(c.words, c.width), s...)
	c.size++
	*slot = c.size
	if int(c.size)*2 > len(c.slots) {
		c.slots = make([]int32, 4*len(c.slots))
		for id := range c.size {
			*c.slot(c.at(id)) = id + 1
		}
	}
	return c.size - 1, true
}

// roomFor doubles a full slice, where append would copy a long one many times over.
func roomFor[T uint64 | int32](s []T, more int) []T {
	if len(s)+more > cap(s) {
		return slices.Grow(s, len(s)+more)
	}
	return s
}
