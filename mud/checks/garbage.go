package checks

import (
	"runtime"
	"runtime/metrics"
	"time"

	"barnmud/world/limit"
)

// collectEarly collects garbage a little before the server would. The parser makes it
// very fast, and a collection beside a running check leaves players no core at all.
func (q *Queue) collectEarly() {
	const leastGarbage = 48 << 20
	heap := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(heap)
	if live := heap[0].Value.Uint64(); heap[1].Value.Uint64() > live+max(live/2, leastGarbage) {
		q.collect()
	}
}

// collect has long checks rest afterwards.
func (q *Queue) collect() {
	began := time.Now()
	runtime.GC()
	q.restUntil.Store(new(time.Now().Add(min(limit.RestPerCollection*time.Since(began), limit.LongestRest))))
}

// restLeft is how long a long check has yet to rest.
func (q *Queue) restLeft() time.Duration {
	if until := q.restUntil.Load(); until != nil {
		return time.Until(*until)
	}
	return 0
}
