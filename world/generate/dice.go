package generate

import (
	"math/rand/v2"
	"slices"
)

// dice take only raw numbers from ChaCha8, which its specification fixes. What the
// standard library makes of such numbers may change from one version to the next.
type dice struct{ source *rand.ChaCha8 }

func newDice(seed [32]byte) *dice { return &dice{rand.NewChaCha8(seed)} }

// between includes both ends.
func (d *dice) between(least, most int) int {
	return least + int(d.source.Uint64()%uint64(most-least+1))
}

func (d *dice) oneIn(n int) bool { return d.between(1, n) == 1 }

// pick returns the zero value if there is nothing to pick from.
func pick[T any](d *dice, from []T) (one T) {
	if len(from) > 0 {
		one = from[d.between(0, len(from)-1)]
	}
	return one
}

func shuffled[T any](d *dice, all []T) []T {
	all = slices.Clone(all)
	for i := len(all) - 1; i > 0; i-- {
		j := d.between(0, i)
		all[i], all[j] = all[j], all[i]
	}
	return all
}

// best picks one of those with the highest score, or the zero value if none is above 0.
func best[T any](d *dice, from []T, score func(T) int) (one T) {
	top := 0
	for _, each := range shuffled(d, from) {
		if s := score(each); s > top {
			one, top = each, s
		}
	}
	return one
}

func where[T any](all []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(each T) bool { return !keep(each) })
}
