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
// A collection holds up players for a time that grows with their number. So a crowded server
// collects only when the garbage outgrows all that is in use. Any other has time to spare: it
// collects after a short rest, hands the memory back to the system, and stays small.
func paceCollector(ctx context.Context, online func() int) {
	const (
		crowd = 2000
		// A rest is restFactor times as long as the last collection took.
		restFactor      = 40
		worthCollecting = 4 << 20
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
	for rested := time.Now(); ctx.Err() == nil; time.Sleep(look) {
		metrics.Read(memory)
		live, objects, stacks, free := memory[0].Value.Uint64(), memory[1].Value.Uint64(), memory[2].Value.Uint64(), memory[3].Value.Uint64()
		garbage, began := objects-min(live, objects), time.Now()
		switch {
		case garbage > max(live+stacks, leastFlood):
			runtime.GC()
		case garbage+free > worthCollecting && began.After(rested) && online() < crowd:
			debug.FreeOSMemory()
		default:
			continue
		}
		rested = began.Add(restFactor * time.Since(began))
	}
}
