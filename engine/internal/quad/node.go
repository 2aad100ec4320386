// Package quad is the immutable quadtree under engine.Pattern.
//
// A node of level k is a square of 2^k cells, and nil is an empty square of any
// level. Nodes are shared, so a tree may stand for far more cells than memory
// could list: whatever walks a whole tree must remember the nodes it has seen.
//
// A root is centred: its south-east quarter starts at (0, 0). All trees thus
// lie on one lattice, and can be combined and drawn node for node.
package quad

import (
	"math/big"
	"math/bits"
)

// A leaf is the smallest node.
const (
	LeafLevel = 4
	LeafSize  = 1 << LeafLevel
)

// Leaf is a square of cells: bit x of row y is cell (x, y).
type Leaf [LeafSize]uint16

// The quarters of a node. Bit 0 is east and bit 1 is south.
const (
	NW = iota
	NE
	SW
	SE
)

// Node is a square with at least one live cell.
type Node struct {
	quarters [4]*Node
	large    *big.Int // the population, where count cannot hold it
	count    int64
	level    int
	leaf     Leaf
}

// NewLeaf returns a node with the given cells, or nil if there are none.
func NewLeaf(leaf Leaf) *Node {
	count := 0
	for _, row := range leaf {
		count += bits.OnesCount16(row)
	}
	if count == 0 {
		return nil
	}
	return &Node{leaf: leaf, count: int64(count), level: LeafLevel}
}

// Join returns the node made of four quarters of one level, or nil if all are empty.
func Join(quarters [4]*Node) *Node {
	if quarters == [4]*Node{} {
		return nil
	}
	n := &Node{quarters: quarters}
	small := true
	for _, q := range quarters {
		if q != nil {
			n.level = q.level + 1
			n.count += q.count
			small = small && q.large == nil && q.count < 1<<61
		}
	}
	if !small {
		n.large = new(big.Int)
		for _, q := range quarters {
			n.large.Add(n.large, q.Population())
		}
	}
	return n
}

// Level returns k for a square of 2^k cells, and 0 for nil.
func (n *Node) Level() int {
	if n == nil {
		return 0
	}
	return n.level
}

// Quarters returns the four children, which are all nil for a leaf or for nil.
func (n *Node) Quarters() [4]*Node {
	if n == nil {
		return [4]*Node{}
	}
	return n.quarters
}

// Leaf returns the cells of a node of LeafLevel, or none for nil.
func (n *Node) Leaf() Leaf {
	if n == nil {
		return Leaf{}
	}
	return n.leaf
}

// Population returns the number of live cells. The caller must not change it.
func (n *Node) Population() *big.Int {
	switch {
	case n == nil:
		return new(big.Int)
	case n.large != nil:
		return n.large
	}
	return big.NewInt(n.count)
}

// Builder makes nodes as NewLeaf and Join do, but only one of each content.
// The zero value is ready to use.
type Builder struct {
	leaves map[Leaf]*Node
	joined map[[4]*Node]*Node
}

// Leaf is NewLeaf, with sharing.
func (b *Builder) Leaf(leaf Leaf) *Node { return intern(&b.leaves, leaf, NewLeaf) }

// Join is Join, with sharing.
func (b *Builder) Join(quarters [4]*Node) *Node { return intern(&b.joined, quarters, Join) }

// Len returns the number of distinct nodes that the builder has made.
func (b *Builder) Len() int { return len(b.leaves) + len(b.joined) }

func intern[K comparable](table *map[K]*Node, key K, build func(K) *Node) *Node {
	n, known := (*table)[key]
	if !known {
		if *table == nil {
			*table = map[K]*Node{}
		}
		n = build(key)
		(*table)[key] = n
	}
	return n
}

// Expand pads a root with empty space until it has at least the given level.
func Expand(root *Node, level int) *Node {
	for root != nil && root.level < level {
		var outer [4]*Node
		for i, q := range root.quarters {
			var inner [4]*Node
			inner[SE-i] = q
			outer[i] = Join(inner)
		}
		root = Join(outer)
	}
	return root
}

// Trim returns the smallest root, above LeafLevel, that has the same cells.
func Trim(root *Node) *Node {
	for root.Level() > LeafLevel+1 {
		var middle [4]*Node
		for i, q := range root.quarters {
			rest := q.Quarters()
			middle[i], rest[SE-i] = rest[SE-i], nil
			if rest != [4]*Node{} {
				return root
			}
		}
		root = Join(middle)
	}
	return root
}
