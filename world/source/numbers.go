package source

import (
	"hash/fnv"
	"math"
)

// firstDerived leaves the numbers that people write by hand to them.
const firstDerived = 1_000_000

// chooseNumbers returns a number for each room that is not among those taken: the one
// that its file gives, or else one that follows from its id alone.
func (d *draft) chooseNumbers(taken map[int]bool) []int {
	numbers, own := make([]int, len(d.entries)), make(map[int]bool, len(d.entries))
	for i, e := range d.entries {
		if e.number != 0 && !taken[e.number] {
			numbers[i], own[e.number] = e.number, true
		}
	}
	for i, e := range d.entries {
		hash := fnv.New64a()
		for numbers[i] == 0 {
			_, _ = hash.Write([]byte(e.ID + "\n"))
			if n := firstDerived + int(hash.Sum64()%(math.MaxInt32-firstDerived)); !taken[n] && !own[n] {
				numbers[i], own[n] = n, true
			}
		}
	}
	return numbers
}

func (d *draft) setNumbers(numbers []int) {
	for i, e := range d.entries {
		e.Number = numbers[i]
	}
}
