// Package dense runs bounded grids by computing every cell of every generation,
// a bit to a cell. Its speed depends on the grid's area alone.
package dense

import (
	"cmp"
	"fmt"
	"image"
	"runtime"

	"bbdlife/engine"
	"bbdlife/engine/internal/kernel"
	"bbdlife/engine/internal/quad"
	"bbdlife/engine/internal/raster"
)

// Universe is an engine.Universe on a torus or a grid with dead edges.
type Universe struct {
	layout
	about   engine.Pattern // the rule, notes and present generation, without cells
	options engine.Options
	rule    kernel.Rule
	// The present generation, and room for the next.
	cells, spare []uint64
}

// New returns a universe that holds p, whose grid must end in both directions.
// If the grid is too large for o.Memory, the error matches engine.ErrMemory.
func New(p engine.Pattern, o engine.Options) (*Universe, error) {
	grid := p.Rule.Grid
	if !grid.Bounded() {
		return nil, fmt.Errorf("the dense engine needs a grid that ends both ways, and %v has none; add one such as :T100,100, or use the tiled engine", p.Rule)
	}
	rule, err := kernel.Compile(p.Rule)
	if err = cmp.Or(err, p.Check()); err != nil {
		return nil, err
	}
	o.Memory = cmp.Or(o.Memory, engine.DefaultMemory)
	if o.Threads <= 0 {
		o.Threads = runtime.GOMAXPROCS(0)
	}
	u := &Universe{layout: newLayout(grid), about: p.WithTree(nil), options: o, rule: rule}
	if need := 2 * u.bytes(); need > o.Memory {
		return nil, fmt.Errorf("%w: a grid of %d x %d needs %d MiB in the dense engine; allow more memory, or use the tiled engine",
			engine.ErrMemory, grid.Width, grid.Height, (need+1<<20-1)>>20)
	}
	u.cells, u.spare = u.newBuffer(), u.newBuffer()
	if root := p.Tree(); root != nil {
		radius := 1 << (root.Level() - 1)
		u.load(root, grid.Width/2-radius, grid.Height/2-radius)
	}
	u.mend(u.cells, 0, u.height)
	return u, nil
}

// load adds the cells of a node whose corner is at (x, y) on the grid.
func (u *Universe) load(n *quad.Node, x, y int) {
	if n.Level() == quad.LeafLevel {
		for dy, row := range n.Leaf() {
			if row != 0 {
				u.set(u.cells, x, y+dy, row)
			}
		}
		return
	}
	half := 1 << (n.Level() - 1)
	for i, q := range n.Quarters() {
		if q != nil {
			u.load(q, x+i&1*half, y+i>>1*half)
		}
	}
}

// Engine returns "dense".
func (u *Universe) Engine() string { return "dense" }

// Generation returns the present generation.
func (u *Universe) Generation() engine.Int { return u.about.Generation }

// Population returns the number of live cells.
func (u *Universe) Population() engine.Int {
	n := 0
	for y := range u.height {
		whole, last := u.row(u.cells, y)
		n += raster.Count(whole) + raster.Count([]uint64{last})
	}
	return engine.NewInt(n)
}

// Bounds returns the smallest box that holds every live cell.
func (u *Universe) Bounds() engine.Rect {
	var box image.Rectangle
	for y := range u.height {
		whole, last := u.row(u.cells, y)
		include := func(i int, word uint64) { box = box.Union(raster.Box(i*wordBits, y, []uint64{word})) }
		west, east := 0, len(whole)-1
		for west <= east && whole[west] == 0 {
			west++
		}
		for east > west && whole[east] == 0 {
			east--
		}
		if west <= east {
			include(west, whole[west])
			include(east, whole[east])
		}
		if last != 0 {
			include(len(whole), last)
		}
	}
	return raster.Rect(box, u.corner())
}

// corner returns the top-left cell.
func (u *Universe) corner() engine.Point { return u.about.Rule.Grid.Rect().Min }

// Pattern returns the present state.
func (u *Universe) Pattern() engine.Pattern {
	var nodes quad.Builder
	var leaves []quad.Placed
	// Leaves lie on a lattice through the middle of the grid.
	middle := image.Pt(u.width/2, u.height/2)
	for top := middle.Y%quad.LeafSize - quad.LeafSize; top < u.height; top += quad.LeafSize {
		for left := middle.X%quad.LeafSize - quad.LeafSize; left < u.width; left += wordBits {
			var four [wordBits / quad.LeafSize]quad.Leaf
			for y := max(top, 0); y < min(top+quad.LeafSize, u.height); y++ {
				word := u.get(u.cells, left, y)
				for i := range four {
					four[i][y-top] = uint16(word >> (i * quad.LeafSize))
				}
			}
			for i, leaf := range four {
				if leaf != (quad.Leaf{}) {
					leaves = append(leaves, quad.Placed{X: (left-middle.X)/quad.LeafSize + i, Y: (top - middle.Y) / quad.LeafSize, Node: nodes.Leaf(leaf)})
				}
			}
		}
	}
	return u.about.WithTree(nodes.Assemble(leaves))
}

// Draw does as Pattern.Draw.
func (u *Universe) Draw(view engine.Viewport, pixels []byte) {
	painter := raster.NewPainter(view, pixels, u.corner())
	seen := painter.Visible.Intersect(image.Rect(0, 0, u.width, u.height))
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		for x := seen.Min.X; x < seen.Max.X; x += wordBits {
			painter.Row(x, y, u.get(u.cells, x, y))
		}
	}
}
