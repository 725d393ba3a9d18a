//go:build unix

package main

import (
	"math"
	"syscall"
	"testing"

	"github.com/tfprovidervet/tfprovidervet/internal/providergen"
)

// BenchmarkScaling prints what a provider that is ten times as large in one way costs, as a multiple of
// the smaller one. The net figure leaves out what any provider costs: listing and loading the SDKs.
func BenchmarkScaling(b *testing.B) {
	type size = providergen.Size
	for _, c := range []struct {
		name         string
		small, large size
	}{
		{"resources", size{Resources: 96, Attributes: 20}, size{Resources: 960, Attributes: 20}},
		{"attributes", size{Resources: 48, Attributes: 30}, size{Resources: 48, Attributes: 300}},
		{"depth", size{Resources: 96, Attributes: 3, Depth: 15}, size{Resources: 96, Attributes: 3, Depth: 150}},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				least, small, large := measure(b, size{Resources: 4, Attributes: 4}, 3), measure(b, c.small, 3), measure(b, c.large, 1)
				b.Logf("CPU seconds: %.2f, %.2f and %.2f", least.cpu, small.cpu, large.cpu)
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(large.cpu/small.cpu, "x-cpu")
				b.ReportMetric((large.cpu-least.cpu)/(small.cpu-least.cpu), "x-net-cpu")
				b.ReportMetric(large.memory/small.memory, "x-peak-memory")
			}
		})
	}
}

type cost struct{ cpu, memory float64 }

// measure returns the least that a check without the cache costs in some runs.
func measure(b *testing.B, size providergen.Size, runs int) cost {
	m := newModule(b)
	m.generate(providergen.New("garden", *seed, size), "garden", *seed)
	least := cost{math.Inf(1), math.Inf(1)}
	for range runs {
		command := m.command()
		if out, err := command.CombinedOutput(); command.ProcessState.ExitCode() != 1 {
			b.Fatalf("%v\n%s", err, out)
		}
		state := command.ProcessState
		least.cpu = min(least.cpu, (state.UserTime() + state.SystemTime()).Seconds())
		least.memory = min(least.memory, float64(state.SysUsage().(*syscall.Rusage).Maxrss))
	}
	return least
}
