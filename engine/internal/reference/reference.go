// Package reference is Life at its plainest, cell by cell. Tests hold the fast
// engines against it.
package reference

import (
	"image"

	"bbdlife/engine"
)

// Step returns p after n generations. Its cells must lie within the range of an int.
func Step(p engine.Pattern, n int) engine.Pattern {
	alive := map[image.Point]bool{}
	for cell := range p.Cells() {
		alive[image.Pt(cell.X.Int(), cell.Y.Int())] = true
	}
	for range n {
		alive = next(alive, p.Rule)
	}
	var canvas engine.Canvas
	for cell := range alive {
		canvas.Set(cell.X, cell.Y)
	}
	p.Generation = p.Generation.Add(engine.NewInt(n))
	return p.WithCells(canvas.Pattern())
}

func next(alive map[image.Point]bool, rule engine.Rule) map[image.Point]bool {
	grid := rule.Grid
	// Every cell that could be alive next has an entry, if only a zero.
	neighbours := map[image.Point]int{}
	if rule.Birth.Has(0) {
		for i := range grid.Width * grid.Height {
			neighbours[image.Pt(i%grid.Width-grid.Width/2, i/grid.Width-grid.Height/2)] = 0
		}
	}
	for cell := range alive {
		for i := range 9 {
			dx, dy := i%3-1, i/3-1
			x, onX := onAxis(cell.X+dx, grid.Width, grid.Wrap)
			y, onY := onAxis(cell.Y+dy, grid.Height, grid.Wrap)
			if onX && onY {
				neighbours[image.Pt(x, y)] += min(dx*dx+dy*dy, 1)
			}
		}
	}
	after := map[image.Point]bool{}
	for cell, n := range neighbours {
		if alive[cell] && rule.Survival.Has(n) || !alive[cell] && rule.Birth.Has(n) {
			after[cell] = true
		}
	}
	return after
}

// onAxis brings a coordinate back onto a grid, or reports that it fell off.
func onAxis(at, size int, wrap bool) (int, bool) {
	if size == 0 {
		return at, true
	}
	from := at + size/2
	return (from+size)%size - size/2, wrap || from >= 0 && from < size
}
