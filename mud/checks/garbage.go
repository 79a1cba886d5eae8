package checks

import (
	"runtime"
	"runtime/metrics"
)

// collectEarly collects garbage a little before the server would. The parser makes it
// very fast, and a collection beside a running check leaves players no core at all.
func collectEarly() {
	const leastGarbage = 48 << 20
	heap := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(heap)
	if live := heap[0].Value.Uint64(); heap[1].Value.Uint64() > live+max(live/2, leastGarbage) {
		runtime.GC()
	}
}
