package hashlife

import "bbdlife/engine"

// HashLife knows only the endless plane. A grid is run on it a stride at a time:
// a torus as one of many copies laid edge to edge, and a grid with dead edges by
// clearing what has crossed them.

// advanceOnGrid returns the root after at most the given generations, and how
// many it has gone.
func (u *Universe) advanceOnGrid(generations engine.Int) (tree, engine.Int) {
	grid := u.origin.Rule.Grid
	if grid.Endless() {
		return u.advance(u.root, generations), generations
	}
	clearance := u.clearance()
	switch {
	case generations.Cmp(clearance) <= 0:
		return u.advance(u.root, generations), generations
	case grid.Wrap:
		copies := u.repeat(u.root, engine.Pt(grid.Width, 0), generations)
		copies = u.repeat(copies, engine.Pt(0, grid.Height), generations)
		return u.crop(u.advance(copies, generations), engine.Int{}), generations
	case clearance.Sign() > 0:
		// A power of two, so that few different strides share the short results.
		generations = engine.PowerOfTwo(clearance.BitLen() - 1)
		return u.advance(u.root, generations), generations
	}
	generations = engine.NewInt(1)
	return u.crop(u.advance(u.root, generations), engine.Int{}), generations
}

// clearance returns the number of empty cells between the pattern and the nearest edge.
func (u *Universe) clearance() engine.Int {
	grid := u.origin.Rule.Grid
	cells, edges := u.Bounds(), grid.Rect()
	before, after := cells.Min.Sub(edges.Min), edges.Max.Sub(cells.Max)
	least := max(grid.Width, grid.Height)
	if grid.Width > 0 {
		least = min(least, before.X.Int(), after.X.Int())
	}
	if grid.Height > 0 {
		least = min(least, before.Y.Int(), after.Y.Int())
	}
	return engine.NewInt(least)
}

// repeat lays copies of a tree at multiples of period, which lies along an
// axis, until they reach so many cells past the grid on both sides.
func (u *Universe) repeat(t tree, period engine.Point, reach engine.Int) tree {
	if period == (engine.Point{}) {
		return t
	}
	for covered := (engine.Int{}); covered.Cmp(reach) < 0; period = period.Add(period).Add(period) {
		sides := u.combine(union, u.move(t, period), u.move(t, engine.Point{}.Sub(period)))
		t = u.combine(union, t, sides)
		covered = covered.Add(period.X).Add(period.Y)
	}
	return u.crop(t, reach)
}

// crop clears the cells that lie more than margin past the edges of the grid.
func (u *Universe) crop(t tree, margin engine.Int) tree {
	grid := u.origin.Rule.Grid
	box, both := grid.Rect(), engine.Point{X: margin, Y: margin}
	box = engine.Rect{Min: box.Min.Sub(both), Max: box.Max.Add(both)}
	if grid.Width == 0 {
		box.Min.X, box.Max.X = t.radius().Neg(), t.radius()
	}
	if grid.Height == 0 {
		box.Min.Y, box.Max.Y = t.radius().Neg(), t.radius()
	}
	u.cache.masks.age()
	mask := remember(u.cache.masks.known, box, func() tree { return u.load(engine.Solid(box)) })
	return u.combine(intersection, t, mask)
}
