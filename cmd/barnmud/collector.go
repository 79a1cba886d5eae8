package main

import (
	"context"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// paceCollector collects garbage once there is 80 MiB of it, or two thirds of the
// live heap if that is more. Go's own rule, a fixed share of the heap, has a small
// server collect after every password hash and a large one hold as much garbage
// as data. Setting GOGC turns this off.
func paceCollector(ctx context.Context) {
	const (
		backstopPercent = 500
		leastGarbage    = 80 << 20
		look            = 100 * time.Millisecond
	)
	if os.Getenv("GOGC") != "" {
		return
	}
	debug.SetGCPercent(backstopPercent)
	heap := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/objects:bytes"}}
	for ; ctx.Err() == nil; time.Sleep(look) {
		metrics.Read(heap)
		if live := heap[0].Value.Uint64(); heap[1].Value.Uint64() > live+max(live*2/3, leastGarbage) {
			runtime.GC()
		}
	}
}
