package world

import (
	"time"

	"barnmud/world/record"
)

// noteMove has p's position saved soon, without holding up the move.
func (k *kernel) noteMove(p *player) {
	if p.moved {
		return
	}
	p.moved = true
	log := &k.positions
	slice := &log.slices[p.ID/positionRun%positionSlices]
	*slice = append(*slice, p)
	if log.waiting++; log.waiting == 1 {
		k.after(positionTick, k.saveNextPositions)
	}
}

func (k *kernel) saveNextPositions() {
	log := &k.positions
	slice := log.slices[log.next]
	for _, p := range slice {
		k.savePosition(p)
	}
	clear(slice)
	log.slices[log.next] = slice[:0]
	log.next = (log.next + 1) % positionSlices
	if log.waiting -= len(slice); log.waiting > 0 {
		k.after(positionTick, k.saveNextPositions)
	}
}

// savePosition does nothing if another save has taken the position along.
func (k *kernel) savePosition(p *player) {
	if p.moved {
		p.moved = false
		k.save(record.PutPosition{Player: p.ID, Room: p.Room, Moves: p.Moves})
	}
}

// savePositions saves the slices from the given one on, one to a commit, and
// then calls done.
func (k *kernel) savePositions(from int, done func()) {
	for ; from < positionSlices; from++ {
		if slice := k.positions.slices[from]; len(slice) > 0 {
			for _, p := range slice {
				k.savePosition(p)
			}
			k.whenSaved(func() { k.savePositions(from+1, done) })
			return
		}
	}
	k.whenSaved(done)
}

// Moves are saved late and in slices, one slice a tick, so a position lags by
// under a second. A slice holds runs of neighbouring ids, which share pages in
// the store.
const (
	positionSlices = 8
	positionRun    = 256
	positionTick   = 100 * time.Millisecond
)

// positionLog holds the players who have moved since they were saved.
type positionLog struct {
	slices  [positionSlices][]*player
	next    int
	waiting int
}
