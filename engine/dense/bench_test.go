package dense_test

import (
	"fmt"
	"testing"

	"bbdlife/engine"
	"bbdlife/engine/internal/enginetest"
)

func torusSoup(width, height int) engine.Pattern {
	return soupOn(engine.Grid{Width: width, Height: height, Wrap: true})
}

func BenchmarkStep(b *testing.B) {
	for _, c := range []struct {
		side, threads int
		birth         engine.Counts
	}{{256, 1, 1 << 3}, {2048, 1, 1 << 3}, {2048, 1, 1<<3 | 1<<6}, {2048, 2, 1 << 3}, {8192, 1, 1 << 3}, {8192, 2, 1 << 3}} {
		b.Run(fmt.Sprintf("side=%d/B%v/threads=%d", c.side, c.birth, c.threads), func(b *testing.B) {
			p := torusSoup(c.side, c.side)
			p.Rule.Birth = c.birth
			u := subject.Start(b, p, engine.Options{Threads: c.threads})
			const generations = 256
			for b.Loop() {
				enginetest.Step(b, u, generations)
			}
			b.ReportMetric(float64(b.N*generations*c.side*c.side)/b.Elapsed().Seconds()/1e9, "Gcells/s")
		})
	}
}

func BenchmarkSmallSingleSteps(b *testing.B) { subject.BenchmarkSingleSteps(b, torusSoup(80, 48)) }
