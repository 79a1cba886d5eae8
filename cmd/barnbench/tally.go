package main

import (
	"maps"
	"slices"
	"time"
)

// tally is what one run's replies came to, by kind.
type tally struct {
	latencies [kinds][]time.Duration
	bytes     [kinds]int
	overheard []hearing
}

// hearing is one listener's of one say, which is known by when it was due.
type hearing struct{ due, took time.Duration }

func (t *tally) add(k kind, latency time.Duration, bytes int) {
	t.latencies[k] = append(t.latencies[k], latency)
	t.bytes[k] += bytes
}

func (t *tally) merge(other *tally) {
	for k := range kinds {
		t.latencies[k] = append(t.latencies[k], other.latencies[k]...)
		t.bytes[k] += other.bytes[k]
	}
	t.overheard = append(t.overheard, other.overheard...)
}

func (t *tally) count() (total int) {
	for _, latencies := range t.latencies {
		total += len(latencies)
	}
	return total
}

func (t *tally) p99(of ...kind) float64 { return t.latency(0.99, of...) }

func (t *tally) heardP99() float64 {
	var all []time.Duration
	for _, h := range t.overheard {
		all = append(all, h.took)
	}
	return millis(quantile(all, 0.99))
}

// audiences counts those who heard each say, in order, for the floor to copy.
func (t *tally) audiences() []int {
	heard := map[time.Duration]int{}
	for _, h := range t.overheard {
		heard[h.due]++
	}
	// A say that nobody heard leaves no hearing.
	counts := make([]int, max(len(heard), len(t.latencies[say])))
	for i, due := range slices.Sorted(maps.Keys(heard)) {
		counts[i] = heard[due]
	}
	return counts
}

// latency is a quantile in milliseconds, over the given kinds.
func (t *tally) latency(q float64, of ...kind) float64 {
	var all []time.Duration
	for _, k := range of {
		all = append(all, t.latencies[k]...)
	}
	return millis(quantile(all, q))
}

// meanSizes are for the floor to copy.
func (t *tally) meanSizes() (sizes [kinds]int) {
	for k := range sizes {
		sizes[k] = t.bytes[k] / max(1, len(t.latencies[k]))
	}
	return sizes
}
