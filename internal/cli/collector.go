package cli

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	minHeadroom = 96 << 20
	// memoryBudget is what the process may grow to for the sake of speed alone.
	memoryBudget = 1500 << 20
)

// paceCollector trades memory for time as far as the run is long. The analysis keeps little and
// allocates much, so that at Go's default pace a third of the time would go into collecting.
func paceCollector() {
	if os.Getenv("GOGC")+os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(samples)
	debug.SetMemoryLimit(memoryLimit(int64(samples[0].Value.Uint64()), int64(samples[1].Value.Uint64())))
	debug.SetGCPercent(-1)
	runtime.AddCleanup(new(*int), func(struct{}) { paceCollector() }, struct{}{}) // after the next collection
}

// memoryLimit leaves room for a third of all that was allocated so far, within the budget, and always for half of what is live.
func memoryLimit(live, allocated int64) int64 {
	return max(min(live+allocated/3, memoryBudget), live+live/2) + minHeadroom
}
