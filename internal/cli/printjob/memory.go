package printjob

import (
	"math"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// Nearly all that a job makes stays in use to its end, so collecting garbage is mostly wasted.
// A job may grow freely up to memoryBudget. One that needs most of that is collected early instead.
const (
	memoryBudget = 360 << 20
	crowded      = memoryBudget * 3 / 4
	lazyPercent  = 800
	eagerPercent = 40
)

// CollectLazily tunes the garbage collector, for good, in a process that only prints. The user's own settings win.
func CollectLazily() {
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	debug.SetGCPercent(lazyPercent)
	debug.SetMemoryLimit(memoryBudget)
	watchHeap(struct{}{})
}

// watchHeap runs after each collection. It lifts a limit that would keep the collector running without rest.
func watchHeap(struct{}) {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	if live[0].Value.Uint64() < crowded {
		// The next collection finds this unused.
		runtime.AddCleanup(new([64]byte), watchHeap, struct{}{})
		return
	}
	debug.SetGCPercent(eagerPercent)
	debug.SetMemoryLimit(math.MaxInt64)
}
