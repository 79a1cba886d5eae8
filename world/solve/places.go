package solve

import "barnmud/world/limit"

// places numbers pairs of a state's number and a room's index, in the order that it
// first sees them. An exact search spends most of its time waiting for this table, so
// a slot holds both a pair and its number, and a state's rooms lie near each other.
type places struct {
	pairs []uint64
	// slots is an open hash table of pairs, each followed by its number plus one.
	slots []uint64
	size  int32
}

// A number or a state takes idBits, and a room has the rest.
const (
	idBits = 21
	idMask = 1<<idBits - 1
	// This fails to compile if the bound outgrows them.
	_ = uint(idMask - 2*limit.SolverPositions)
)

func pair(state int32, room int) uint64 { return uint64(room)<<idBits | uint64(state) }

func (p *places) at(id int32) (state int32, room int) {
	return int32(p.pairs[id] & idMask), int(p.pairs[id] >> idBits)
}

func (p *places) slot(pair uint64) *uint64 {
	const together = 7 << idBits
	hash := (pair&^together)*0x9e3779b97f4a7c15>>36 + pair&together>>idBits
	// The stride is odd, to reach every slot, and clears the rooms that lie together.
	for ; ; hash += 9 {
		if slot := &p.slots[hash&uint64(len(p.slots)-1)]; *slot == 0 || *slot>>idBits == pair {
			return slot
		}
	}
}

// find returns a pair's number, or -1.
func (p *places) find(state int32, room int) int32 {
	return int32(*p.slot(pair(state, room))&idMask) - 1
}

func (p *places) add(state int32, room int) int32 {
	key := pair(state, room)
	slot := p.slot(key)
	if *slot != 0 {
		return int32(*slot&idMask) - 1
	}
	p.pairs = append(roomFor(p.pairs, 1), key)
	p.size++
	*slot = key<<idBits | uint64(p.size)
	if old := p.slots; int(p.size)*2 > len(old) {
		p.slots = make([]uint64, 4*len(old))
		for _, entry := range old {
			if entry != 0 {
				*p.slot(entry >> idBits) = entry
			}
		}
	}
	return p.size - 1
}
