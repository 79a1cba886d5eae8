package main

import (
	"context"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

// paceCollector decides when garbage is collected, unless GOGC is set.
//
// A collection holds up players for a time that grows with their number. So after each one the
// server rests for far longer than it took, and hands the memory back to the system. A crowded
// server rests long enough to keep collections out of the p99. Any other has time to spare, so it
// collects often, and stays small. The rest ends early if the garbage outgrows all that is in use,
// as under a flood of password hashes.
func paceCollector(ctx context.Context, online func() int) {
	const (
		crowd                         = 2000
		restFactor, crowdedRestFactor = 40, 300
		worthCollecting               = 4 << 20
		// leastFlood is a few password hashes.
		leastFlood      = 80 << 20
		backstopPercent = 1000
		look            = 100 * time.Millisecond
	)
	if os.Getenv("GOGC") != "" {
		return
	}
	debug.SetGCPercent(backstopPercent)
	memory := []metrics.Sample{
		{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/objects:bytes"},
		{Name: "/memory/classes/heap/stacks:bytes"}, {Name: "/memory/classes/heap/free:bytes"},
	}
	var last time.Time
	for took := time.Duration(0); ctx.Err() == nil; time.Sleep(look) {
		rest := restFactor * took
		if online() >= crowd {
			rest = crowdedRestFactor * took
		}
		metrics.Read(memory)
		live, objects, stacks, free := memory[0].Value.Uint64(), memory[1].Value.Uint64(), memory[2].Value.Uint64(), memory[3].Value.Uint64()
		garbage, began := objects-min(live, objects), time.Now()
		switch {
		case garbage > max(live+stacks, leastFlood):
			runtime.GC()
		case garbage+free > worthCollecting && began.Sub(last) > rest:
			debug.FreeOSMemory()
		default:
			continue
		}
		last, took = began, time.Since(began)
	}
}
