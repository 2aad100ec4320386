package tiled_test

import (
	"testing"

	"bbdlife/engine"
	"bbdlife/engine/internal/enginetest"
	"bbdlife/engine/tiled"
)

func BenchmarkSoup(b *testing.B) {
	p := enginetest.Soup(enginetest.Random(1), engine.Box(0, 0, 512, 512), 0.37)
	var work int64
	for b.Loop() {
		u := subject.Start(b, p, engine.Options{})
		enginetest.Step(b, u, 4000)
		work += u.(*tiled.Universe).Work()
	}
	b.ReportMetric(float64(b.Elapsed())/float64(work), "ns/tile-generation")
}

func BenchmarkSmallSingleSteps(b *testing.B) {
	subject.BenchmarkSingleSteps(b, enginetest.Soup(enginetest.Random(1), engine.Box(-8, -8, 16, 16), 0.5))
}
