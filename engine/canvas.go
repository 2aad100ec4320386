package engine

import (
	"image"

	"bbdlife/engine/internal/quad"
)

// Canvas collects live cells, in any order, to make a Pattern of them. The zero
// value is empty and ready to use.
type Canvas struct {
	leaves map[image.Point]*quad.Leaf // by position, counted in leaves
	// Cells mostly arrive beside the last one, which saves a look-up.
	last   *quad.Leaf
	lastAt image.Point
}

// Set makes a cell alive.
func (c *Canvas) Set(x, y int) { c.SetBits(x, y, 1) }

// SetBits makes cell (x+i, y) alive for each set bit i.
func (c *Canvas) SetBits(x, y int, cells uint64) {
	const within = quad.LeafSize - 1
	for cells != 0 {
		if part := uint16(cells) << (x & within); part != 0 {
			c.leaf(image.Pt(x>>quad.LeafLevel, y>>quad.LeafLevel))[y&within] |= part
		}
		taken := quad.LeafSize - x&within
		x, cells = x+taken, cells>>taken
	}
}

func (c *Canvas) leaf(at image.Point) *quad.Leaf {
	if c.last != nil && at == c.lastAt {
		return c.last
	}
	leaf := c.leaves[at]
	if leaf == nil {
		if c.leaves == nil {
			c.leaves = map[image.Point]*quad.Leaf{}
		}
		leaf = new(quad.Leaf)
		c.leaves[at] = leaf
	}
	c.last, c.lastAt = leaf, at
	return leaf
}

// Pattern returns the cells so far, under Conway's rule at generation 0.
func (c *Canvas) Pattern() Pattern {
	var shared quad.Builder
	leaves := make([]quad.Placed, 0, len(c.leaves))
	for at, leaf := range c.leaves {
		leaves = append(leaves, quad.Placed{X: at.X, Y: at.Y, Node: shared.Leaf(*leaf)})
	}
	return Pattern{Rule: Conway()}.WithTree(shared.Assemble(leaves))
}
