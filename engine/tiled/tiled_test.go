package tiled_test

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"bbdlife/engine"
	"bbdlife/engine/dense"
	"bbdlife/engine/internal/enginetest"
	"bbdlife/engine/internal/reference"
	"bbdlife/engine/tiled"
)

var (
	subject = enginetest.Of(tiled.New, enginetest.Plane|enginetest.Strips|enginetest.Grids)
	// The dense engine skips nothing, and is quick enough to check long runs.
	peer = enginetest.Of(dense.New, enginetest.Grids)

	glider = engine.FromRows(".O.", "..O", "OOO")
)

func TestContract(t *testing.T) { subject.Run(t) }

func start(t *testing.T, p engine.Pattern, o engine.Options) *tiled.Universe {
	t.Helper()
	return subject.Start(t, p, o).(*tiled.Universe)
}

// Soups run until tiles have slept, woken, been freed and been used again.
func TestLongRuns(t *testing.T) {
	rules := []string{"B3/S23", "B3/S23", "B36/S23", "B368/S245", "B3/S12345", "B36/S125", "B3678/S34678"}
	seeds := 42
	if testing.Short() {
		seeds = len(rules)
	}
	enginetest.EachPath(t, func(t *testing.T) {
		for seed := range seeds {
			random := enginetest.Random(seed)
			grid := engine.Grid{Width: 90 + random.IntN(250), Height: 90 + random.IntN(250), Wrap: seed%3 != 0}
			p := engine.Pattern{}
			for range 4 {
				corner := engine.Pt(random.IntN(grid.Width), random.IntN(grid.Height)).Add(grid.Rect().Min)
				p = p.Union(enginetest.Soup(random, engine.Box(-20, -20, 40, 40), 0.45).Move(corner).Crop(grid.Rect()))
			}
			rule, err := engine.ParseRule(rules[seed%len(rules)])
			if err != nil {
				t.Fatal(err)
			}
			p.Rule = rule.On(grid)
			u, want := start(t, p, engine.Options{}), peer.Start(t, p, engine.Options{})
			for range 16 {
				n := random.IntN([]int{3, 20, 400}[random.IntN(3)])
				enginetest.Step(t, u, n)
				enginetest.Step(t, want, n)
				if random.IntN(2) == 0 {
					enginetest.Expect(t, u, want.Pattern())
				}
			}
			enginetest.Expect(t, u, want.Pattern())
		}
	})
}

// A signal at the speed of light must wake a tile in the middle of a pass.
func TestLightSpeedSignals(t *testing.T) {
	p := engine.FromRows("O..O", ".OO.")
	p.Rule = engine.Rule{Birth: 1 << 2}
	for turn := range engine.Orientations {
		for offset := range 8 {
			ship := p.Turn(turn).Move(engine.Pt(20+offset, 20+offset))
			u := start(t, ship, engine.Options{})
			enginetest.Step(t, u, 101)
			enginetest.Expect(t, u, reference.Step(ship, 101))
		}
	}
}

func TestGlidersCrossTheSeamsOfHugeGrids(t *testing.T) {
	for _, grid := range []engine.Grid{
		{Width: 1e6, Height: 1e6, Wrap: true}, {Width: 1e6 + 1, Height: 999_938}, {Width: 2e9, Height: 2e9 - 1, Wrap: true},
	} {
		p := glider.MoveTo(grid.Rect().Max.Sub(engine.Pt(9, 12))).Union(glider.Turn(engine.FlipX | engine.FlipY).MoveTo(grid.Rect().Min.Add(engine.Pt(70, 4))))
		p.Rule.Grid = grid
		u := start(t, p, engine.Options{Memory: 1 << 20})
		enginetest.Step(t, u, 399)
		enginetest.Expect(t, u, reference.Step(p, 399))
	}
}

func TestACylinderRunsFarAlongItsLength(t *testing.T) {
	p := glider
	p.Rule.Grid = engine.Grid{Height: 13, Wrap: true}
	far := engine.Point{X: engine.PowerOfTwo(80).Add(engine.NewInt(3))}
	u := start(t, p.Move(far), engine.Options{})
	enginetest.Step(t, u, 301)
	enginetest.Expect(t, u, reference.Step(p, 301).Move(far))
}

func TestASettledUniverseTakesAnyStep(t *testing.T) {
	// One blinker has cells in a second tile only at odd generations.
	p := engine.FromRows("OOO").Union(engine.FromRows("OO", "O.").Move(engine.Pt(47, 47)))
	for _, extra := range []int{10, 11} {
		u := start(t, p, engine.Options{})
		if err := u.Step(t.Context(), engine.PowerOfTwo(70).Add(engine.NewInt(extra))); err != nil {
			t.Fatal(err)
		}
		want := reference.Step(p, extra)
		want.Generation = want.Generation.Add(engine.PowerOfTwo(70))
		enginetest.Expect(t, u, want)
		if u.Active() != 0 || u.Work() == 0 || u.Work() > 200 {
			t.Errorf("%d tiles are awake, after %d generations of tiles", u.Active(), u.Work())
		}
	}
}

func TestAGliderLeavesNothingBehind(t *testing.T) {
	const generations = 40_000
	blinker := engine.FromRows("OOO").Move(engine.Pt(-48, 0))
	u := start(t, glider.Union(blinker), engine.Options{Memory: 16 << 10})
	enginetest.Step(t, u, generations+1)
	want := reference.Step(glider.Move(engine.Pt(generations/4, generations/4)).Union(blinker), 1)
	want.Generation = engine.NewInt(generations + 1)
	enginetest.Expect(t, u, want)
	if u.Work() > 2*generations {
		t.Errorf("one glider kept %.1f tiles awake", float64(u.Work())/generations)
	}
}

func TestAPassCanBeAbandonedAnywhere(t *testing.T) {
	p := engine.Soup(1100, 1100, 0.37, 1)
	u, undisturbed := start(t, p, engine.Options{}), start(t, p, engine.Options{})
	for looks := range 12 {
		// From an odd generation too, whose cells the abandoned pass overwrites.
		enginetest.Step(t, u, 1)
		u.Population()
		if err := u.Step(enginetest.EndsAfter(t, looks), engine.NewInt(1000)); !errors.Is(err, context.Canceled) {
			t.Fatalf("Step returned %v", err)
		}
		enginetest.Step(t, undisturbed, u.Generation().Sub(undisturbed.Generation()).Int())
		enginetest.Expect(t, u, undisturbed.Pattern())
	}
}

// allocated returns the bytes that a function allocates.
func allocated(f func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	f()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func TestRefusesWithoutAllocating(t *testing.T) {
	scattered := glider
	for i := range 12 {
		far := engine.PowerOfTwo(10 + i)
		scattered = scattered.Union(scattered.Move(engine.Point{X: far}))
		scattered = scattered.Union(scattered.Move(engine.Point{Y: far}))
	}
	for name, p := range map[string]engine.Pattern{
		"solid":     engine.Solid(engine.Rect{Max: engine.Point{X: engine.PowerOfTwo(80), Y: engine.PowerOfTwo(80)}}),
		"thin":      engine.Solid(engine.Box(0, 0, 1e9, 1)),
		"scattered": scattered,
		"spread":    glider.Union(glider.Move(engine.Point{Y: engine.PowerOfTwo(58)})),
	} {
		var err error
		bytes := allocated(func() { _, err = tiled.New(p, engine.Options{}) })
		if !errors.Is(err, engine.ErrMemory) || !strings.Contains(err.Error(), "hashlife") || bytes > 1<<20 {
			t.Errorf("%s: after allocating %d bytes: %v", name, bytes, err)
		}
	}
}

func TestTheWidestPatternRuns(t *testing.T) {
	far := engine.Point{X: engine.PowerOfTwo(58).Sub(engine.NewInt(4))}
	u := start(t, glider.Union(glider.Move(far)), engine.Options{})
	enginetest.Step(t, u, 9)
	want := reference.Step(glider, 9)
	enginetest.Expect(t, u, want.Union(want.Move(far)))
}

func TestHoldsNoMoreThanItsMemory(t *testing.T) {
	const ceiling = 8 << 20
	p := engine.FromRows("OO", "O.")
	p.Rule.Birth = 1<<1 | 1<<3
	held := func() int64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	before := held()
	u := start(t, p, engine.Options{Memory: ceiling})
	if err := u.Step(t.Context(), engine.NewInt(1_000_000)); !errors.Is(err, engine.ErrMemory) {
		t.Fatalf("Step returned %v", err)
	}
	if used := held() - before; used > ceiling || used < ceiling/2 {
		t.Errorf("at generation %v it stopped with %d bytes of %d", u.Generation(), used, ceiling)
	}
	runtime.KeepAlive(u)
}

func TestRefusesB0(t *testing.T) {
	rule := engine.Rule{Birth: 1, Grid: engine.Grid{Width: 9, Height: 9}}
	if _, err := tiled.New(engine.Pattern{Rule: rule}, engine.Options{}); !strings.Contains(fmt.Sprint(err), "dense") {
		t.Errorf("the error is %v", err)
	}
}
