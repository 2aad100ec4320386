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

// SetRun makes n cells alive, from (x, y) rightwards.
func (c *Canvas) SetRun(x, y, n int) {
	for ; n > 0; x, n = x+64, n-64 {
		c.SetBits(x, y, ^uint64(0)>>(64-min(n, 64)))
	}
}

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
	nodes := make(map[image.Point]*quad.Node, len(c.leaves))
	for at, leaf := range c.leaves {
		nodes[at] = shared.Leaf(*leaf)
	}
	for !aroundOrigin(nodes) {
		families := make(map[image.Point][4]*quad.Node, len(nodes)/4)
		for at, n := range nodes {
			parent := image.Pt(at.X>>1, at.Y>>1)
			family := families[parent]
			family[at.X&1+at.Y&1<<1] = n
			families[parent] = family
		}
		nodes = make(map[image.Point]*quad.Node, len(families))
		for at, family := range families {
			nodes[at] = shared.Join(family)
		}
	}
	root := quad.Join([4]*quad.Node{nodes[image.Pt(-1, -1)], nodes[image.Pt(0, -1)], nodes[image.Pt(-1, 0)], nodes[image.Pt(0, 0)]})
	return Pattern{Rule: Conway()}.WithTree(root)
}

// aroundOrigin reports whether the nodes are the quarters of one root.
func aroundOrigin(nodes map[image.Point]*quad.Node) bool {
	for at := range nodes {
		if !at.In(image.Rect(-1, -1, 1, 1)) {
			return false
		}
	}
	return true
}
