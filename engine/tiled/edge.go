package tiled

import (
	"image"
	"iter"

	"bbdlife/engine"
	"bbdlife/engine/internal/kernel"
)

// The edges of a grid fall anywhere among the tiles. A tile whose window crosses
// one finds its surroundings by position instead of through its links, and the
// cells of it that are off the grid stay dead.
type edges struct{ x, y axis }

// axis is the extent of a grid in one direction. A size of 0 is endless.
type axis struct {
	first, size int
	wrap        bool
}

func newEdges(grid engine.Grid) edges {
	return edges{axis{-(grid.Width / 2), grid.Width, grid.Wrap}, axis{-(grid.Height / 2), grid.Height, grid.Wrap}}
}

// clip returns the part of r that is on the grid.
func (e edges) clip(r image.Rectangle) image.Rectangle {
	r.Min.X, r.Max.X = e.x.clip(r.Min.X, r.Max.X)
	r.Min.Y, r.Max.Y = e.y.clip(r.Min.Y, r.Max.Y)
	return r
}

func (e edges) cross(r image.Rectangle) bool { return e.clip(r) != r }

func (a axis) clip(from, to int) (int, int) {
	if a.size == 0 {
		return from, to
	}
	return max(from, a.first), min(to, a.first+a.size)
}

// run is a stretch of cells along an axis that lies within one tile.
type run struct {
	at           int // where it starts, before any wrapping
	tile, offset int // where it is kept
	length       int
}

// runs yields where the cells from up to to are kept. It leaves out those that
// are past a dead edge.
func (a axis) runs(from, to int) iter.Seq[run] {
	if !a.wrap {
		from, to = a.clip(from, to)
	}
	return func(yield func(run) bool) {
		for r := (run{at: from}); r.at < to; r.at += r.length {
			cell := r.at
			r.length = to - r.at
			if a.size > 0 {
				_, along := divide(r.at-a.first, a.size)
				cell, r.length = a.first+along, min(r.length, a.size-along)
			}
			r.tile, r.offset = divide(cell, kernel.TileSize)
			r.length = min(r.length, kernel.TileSize-r.offset)
			if !yield(r) {
				return
			}
		}
	}
}

// window returns the cells that the future of t is computed from.
func (t *tile) window() image.Rectangle { return t.square().Inset(-kernel.Margin) }

// computeOnEdge is compute for a tile whose window crosses an edge.
func (u *Universe) computeOnEdge(t *tile, generations int) {
	var cells, onGrid kernel.Window
	window := t.window()
	for down := range u.edges.y.runs(window.Min.Y, window.Max.Y) {
		for across := range u.edges.x.runs(window.Min.X, window.Max.X) {
			source := u.tiles.find(image.Pt(across.tile, down.tile)).cells[even]
			rows, wanted := cells[down.at-window.Min.Y:], uint64(1)<<across.length-1
			for y, row := range source[down.offset:][:down.length] {
				rows[y] |= row >> (kernel.Margin + across.offset) & wanted << (across.at - window.Min.X)
			}
		}
	}
	inside := u.edges.clip(window).Sub(window.Min)
	for y := inside.Min.Y; y < inside.Max.Y; y++ {
		onGrid[y] = uint64(1)<<inside.Max.X - uint64(1)<<inside.Min.X
	}
	mask := &onGrid
	if u.about.Rule.Grid.Wrap {
		mask = nil
	}
	var column [3]kernel.Tile
	around := cells.Spread(&column)
	u.rule.StepTile(t.cells[odd], &around, mask, generations, &t.changes)
	for y := range t.cells[odd] {
		t.cells[odd][y] &= onGrid[kernel.Margin+y]
	}
}

// visitOverEdge visits the tiles that changes in t can reach, where places are
// those that they would reach on the plane. It makes any that do not exist, and
// reports whether there was room.
func (u *Universe) visitOverEdge(t *tile, places kernel.Places, visit func(*tile)) bool {
	if places == 0 {
		return true
	}
	const north, west, east, south = 1 << 1, 1 << 3, 1 << 5, 1 << 7
	// Where the grid ends inside the tile, any change may be next to the edge.
	square := t.square()
	reach := u.edges.clip(square)
	beyond := func(side kernel.Places, cut bool) int {
		if places&side != 0 || cut {
			return kernel.Reach
		}
		return 0
	}
	reach.Min = reach.Min.Sub(image.Pt(beyond(west, reach.Min.X != square.Min.X), beyond(north, reach.Min.Y != square.Min.Y)))
	reach.Max = reach.Max.Add(image.Pt(beyond(east, reach.Max.X != square.Max.X), beyond(south, reach.Max.Y != square.Max.Y)))
	for down := range u.edges.y.runs(reach.Min.Y, reach.Max.Y) {
		for across := range u.edges.x.runs(reach.Min.X, reach.Max.X) {
			other := u.tileAt(image.Pt(across.tile, down.tile))
			if other == nil {
				return false
			}
			visit(other)
		}
	}
	return true
}
