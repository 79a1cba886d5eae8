package main

import "time"

// tally is what one run's replies came to, by kind.
type tally struct {
	latencies [kinds][]time.Duration
	bytes     [kinds]int
	// overheard is how long each say took to reach each listener.
	overheard []time.Duration
}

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

func (t *tally) heardP99() float64 { return millis(quantile(t.overheard, 0.99)) }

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
