package engine

import (
	"math/bits"

	"bbdlife/engine/internal/quad"
)

// Viewport is a window on the plane, in pixels of 2^Shrink cells each way.
// Corner counts in pixels too: the top-left pixel starts at cell Corner<<Shrink.
// To magnify, draw at Shrink 0 and enlarge the result.
type Viewport struct {
	Corner        Point
	Shrink        int
	Width, Height int
}

// Draw fills Width*Height pixels, row by row: 1 where a pixel covers a live
// cell, and 0 elsewhere. The time depends on the viewport, not on the pattern.
func (p Pattern) Draw(view Viewport, pixels []byte) {
	clear(pixels[:view.Width*view.Height])
	if p.Empty() {
		return
	}
	root := quad.Expand(p.root, view.Shrink+1)
	radius := PowerOfTwo(root.Level() - 1 - view.Shrink)
	painter{view, pixels}.far(root, Point{radius.Neg(), radius.Neg()}.Sub(view.Corner))
}

type painter struct {
	Viewport
	pixels []byte
}

// far paints a node whose corner is at the given pixel, however distant, by
// splitting it until plain ints will do.
func (p painter) far(n *quad.Node, at Point) {
	if n == nil {
		return
	}
	scale := n.Level() - p.Shrink
	if side := PowerOfTwo(scale); at.X.Int() >= p.Width || at.Y.Int() >= p.Height ||
		at.X.Add(side).Sign() <= 0 || at.Y.Add(side).Sign() <= 0 {
		return
	}
	if scale < 30 {
		p.near(n, at.X.Int(), at.Y.Int(), 1<<scale)
		return
	}
	for i, q := range n.Quarters() {
		p.far(q, at.Add(Point{NewInt(i & 1).Lsh(scale - 1), NewInt(i >> 1).Lsh(scale - 1)}))
	}
}

func (p painter) near(n *quad.Node, x, y, side int) {
	switch {
	case x >= p.Width || y >= p.Height || x+side <= 0 || y+side <= 0:
	case side == 1:
		p.pixels[y*p.Width+x] = 1
	case n.Level() == quad.LeafLevel:
		p.leaf(n.Leaf(), x, y)
	default:
		half := side / 2
		for i, q := range n.Quarters() {
			if q != nil {
				p.near(q, x+i&1*half, y+i>>1*half, half)
			}
		}
	}
}

func (p painter) leaf(leaf quad.Leaf, left, top int) {
	cells := 1 << p.Shrink
	onePixel := uint16(1)<<cells - 1
	for dy := range quad.LeafSize >> p.Shrink {
		y := top + dy
		if y < 0 || y >= p.Height {
			continue
		}
		var row uint16
		for _, part := range leaf[dy*cells:][:cells] {
			row |= part
		}
		line := p.pixels[y*p.Width:][:p.Width]
		for row != 0 {
			dx := bits.TrailingZeros16(row) >> p.Shrink
			if x := left + dx; uint(x) < uint(len(line)) {
				line[x] = 1
			}
			row &^= onePixel << (dx * cells)
		}
	}
}
