package engine

import (
	"fmt"

	"bbdlife/engine/internal/quad"
)

// Pattern is a set of live cells, with the rule and generation they belong to.
// The cells are an immutable quadtree with shared nodes, so a Pattern is cheap
// to copy, safe to pass between goroutines, and may be of any size. Methods
// that change cells return a new Pattern, with the other fields as they were.
type Pattern struct {
	Rule       Rule
	Generation Int
	Name       string
	Author     string
	Comments   []string

	root *quad.Node
}

// FromRows returns the Life pattern drawn in rows, with its corner at (0, 0).
// O is a live cell, and anything else a dead one.
func FromRows(rows ...string) Pattern {
	var canvas Canvas
	for y, row := range rows {
		for x, c := range []byte(row) {
			if c == 'O' {
				canvas.Set(x, y)
			}
		}
	}
	return canvas.Pattern()
}

// Tree returns the root of the cells, for the engines and formats.
func (p Pattern) Tree() *quad.Node { return p.root }

// WithTree returns p with the cells of a root, which must be larger than a leaf.
func (p Pattern) WithTree(root *quad.Node) Pattern {
	p.root = quad.Trim(root)
	return p
}

// WithCells returns p with the cells of q.
func (p Pattern) WithCells(q Pattern) Pattern {
	p.root = q.root
	return p
}

// Empty reports whether no cell is alive.
func (p Pattern) Empty() bool { return p.root == nil }

// Population returns the number of live cells.
func (p Pattern) Population() Int { return IntFromBig(p.root.Population()) }

// Bounds returns the smallest box that holds every live cell, or the zero Rect.
func (p Pattern) Bounds() Rect {
	if p.Empty() {
		return Rect{}
	}
	reach := func(side quad.Side) Int { return p.radius().Sub(IntFromBig(quad.Margin(p.root, side))) }
	return Rect{
		Min: Point{reach(quad.West).Neg(), reach(quad.North).Neg()},
		Max: Point{reach(quad.East), reach(quad.South)},
	}
}

// radius is half the side of the root, which must not be nil.
func (p Pattern) radius() Int { return PowerOfTwo(p.root.Level() - 1) }

// Check reports why p cannot be run: its rule, or cells outside its grid.
func (p Pattern) Check() error {
	if grid := p.Rule.Grid; !grid.Endless() && !grid.Holds(p.Bounds()) {
		box := p.Bounds()
		return fmt.Errorf("the pattern, %v x %v at (%v, %v), has cells outside the grid of %v",
			box.Width(), box.Height(), box.Min.X, box.Min.Y, p.Rule)
	}
	return p.Rule.Check()
}

// Alive reports whether the cell at the given place is alive.
func (p Pattern) Alive(at Point) bool {
	var pixel [1]byte
	p.Draw(Viewport{Corner: at, Width: 1, Height: 1}, pixel[:])
	return pixel[0] == 1
}

// SameCells reports whether p and q have the same cells in the same places.
func (p Pattern) SameCells(q Pattern) bool {
	return p.Population() == q.Population() && p.Xor(q).Empty()
}
