package dense_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"bbdlife/engine"
	"bbdlife/engine/dense"
	"bbdlife/engine/internal/enginetest"
	"bbdlife/engine/internal/reference"
	"bbdlife/engine/tiled"
)

var subject = enginetest.Of(dense.New, enginetest.Grids|enginetest.BirthZero)

func TestContract(t *testing.T) { subject.Run(t) }

func soupOn(grid engine.Grid) engine.Pattern {
	p := engine.Soup(grid.Width, grid.Height, 0.37, 1)
	p.Rule.Grid = grid
	return p
}

// Every way to cut a grid into bands and stretches, with a full soup against each edge.
func TestSmallSizes(t *testing.T) {
	var starts, ends []engine.Pattern
	for height := 1; height <= 26; height++ {
		for i, width := range []int{1, 2, 63, 64, 65, 127, 128, 129} {
			p := soupOn(engine.Grid{Width: width, Height: height, Wrap: (height+i)%3 != 0})
			starts, ends = append(starts, p), append(ends, reference.Step(p, 3))
		}
	}
	enginetest.EachPath(t, func(t *testing.T) {
		for i, p := range starts {
			u := subject.Start(t, p, engine.Options{})
			enginetest.Step(t, u, 3)
			enginetest.Expect(t, u, ends[i])
		}
	})
}

// These grids take slabs, fronts and threads. They are too large for the
// reference, so the tiled engine, which shares none of that, stands in for it.
func TestLargeGrids(t *testing.T) {
	grids := []engine.Grid{
		{Width: 1500, Height: 1101, Wrap: true}, {Width: 1025, Height: 1600},
		{Width: 61, Height: 9007, Wrap: true}, {Width: 30_000, Height: 133, Wrap: true},
		{Width: 70_001, Height: 13}, {Width: 70_001, Height: 5, Wrap: true},
	}
	if testing.Short() {
		grids = grids[:1]
	}
	for i, grid := range grids {
		p := soupOn(grid)
		p.Rule.Birth |= engine.Counts(i%2) << 6
		peer := enginetest.Of(tiled.New, enginetest.Grids).Start(t, p, engine.Options{})
		enginetest.Step(t, peer, 1+150+2)
		want := peer.Pattern()
		t.Run(fmt.Sprint(p.Rule), func(t *testing.T) {
			enginetest.EachPath(t, func(t *testing.T) {
				for _, threads := range []int{1, 5} {
					u := subject.Start(t, p, engine.Options{Threads: threads})
					for _, n := range []int{1, 150, 2} {
						enginetest.Step(t, u, n)
					}
					enginetest.Expect(t, u, want)
				}
			})
		})
	}
}

func TestARepeatingGridTakesAnyStep(t *testing.T) {
	p := engine.FromRows(".O.", "..O", "OOO")
	p.Rule.Grid = engine.Grid{Width: 67, Height: 11, Wrap: true}
	const period = 4 * 67 * 11
	n := engine.PowerOfTwo(70)
	u := subject.Start(t, p, engine.Options{})
	if err := u.Step(t.Context(), n); err != nil {
		t.Fatal(err)
	}
	rest := n.Big()
	want := reference.Step(p, int(rest.Mod(rest, engine.NewInt(period).Big()).Int64()))
	want.Generation = n
	enginetest.Expect(t, u, want)
}

func TestAGenerationCanBeAbandoned(t *testing.T) {
	p := soupOn(engine.Grid{Width: 1500, Height: 1500, Wrap: true})
	u := subject.Start(t, p, engine.Options{Threads: 1})
	if err := u.Step(enginetest.EndsAfter(t, 5), engine.NewInt(1)); !errors.Is(err, context.Canceled) {
		t.Fatalf("Step returned %v", err)
	}
	enginetest.Expect(t, u, p)
	undisturbed := subject.Start(t, p, engine.Options{})
	enginetest.Step(t, u, 2)
	enginetest.Step(t, undisturbed, 2)
	enginetest.Expect(t, u, undisturbed.Pattern())
}

func TestRefusalsNameTheOtherEngine(t *testing.T) {
	for grid, forMemory := range map[engine.Grid]bool{
		{}: false, {Width: 10, Wrap: true}: false,
		{Width: 1e6, Height: 1e6}: true, {Width: 2e9, Height: 2e9, Wrap: true}: true,
	} {
		_, err := dense.New(engine.Pattern{Rule: engine.Conway().On(grid)}, engine.Options{})
		if err == nil || errors.Is(err, engine.ErrMemory) != forMemory || !strings.Contains(err.Error(), "tiled") {
			t.Errorf("%+v: %v", grid, err)
		}
	}
}
