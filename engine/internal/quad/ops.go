package quad

import (
	"math/big"
	"math/bits"
)

// Op says which cells the combination of two trees keeps.
type Op int

// The ways to combine a with b.
const (
	Or     Op = iota // in either
	And              // in both
	AndNot           // in a alone
	Xor              // in just one
)

func (op Op) apply(a, b uint16) uint16 {
	switch op {
	case Or:
		return a | b
	case And:
		return a & b
	case AndNot:
		return a &^ b
	default:
		return a ^ b
	}
}

// Combine merges two roots. What it leaves unchanged stays shared with a, so
// that a history of small edits costs little memory.
func Combine(op Op, a, b *Node) *Node {
	done := map[[2]*Node]*Node{}
	var merge func(a, b *Node) *Node
	merge = func(a, b *Node) *Node {
		if a == nil || b == nil || a == b {
			switch {
			case op.apply(presence(a), presence(b)) == 0:
				return nil
			case a == nil:
				return b
			}
			return a
		}
		return intern(&done, [2]*Node{a, b}, func([2]*Node) *Node {
			if a.level == LeafLevel {
				var leaf Leaf
				for y := range leaf {
					leaf[y] = op.apply(a.leaf[y], b.leaf[y])
				}
				if leaf == a.leaf {
					return a
				}
				return NewLeaf(leaf)
			}
			var quarters [4]*Node
			for i := range quarters {
				quarters[i] = merge(a.quarters[i], b.quarters[i])
			}
			if quarters == a.quarters {
				return a
			}
			return Join(quarters)
		})
	}
	level := max(a.Level(), b.Level())
	return merge(Expand(a, level), Expand(b, level))
}

func presence(n *Node) uint16 {
	if n == nil {
		return 0
	}
	return 1
}

// Shift moves the cells of a root by (dx, dy).
func Shift(root *Node, dx, dy *big.Int) *Node {
	level := max(root.Level(), dx.BitLen()+1, dy.BitLen()+1) + 1
	// The result is a window, at offset (-dx, -dy), on a plane that holds only the root.
	s := shifter{x: offsetOf(dx, level), y: offsetOf(dy, level)}
	var block [4]*Node
	block[max(dx.Sign(), 0)+2*max(dy.Sign(), 0)] = Expand(root, level)
	return s.window(block, level)
}

type shifter struct {
	x, y  offset
	done  map[[4]*Node]*Node
	nodes Builder
}

// window cuts a square of the given level out of a block of four such squares,
// at the offset that the low bits of x and y give.
func (s *shifter) window(block [4]*Node, level int) *Node {
	// Squares that the window does not touch would only make like blocks look different.
	flushLeft, flushTop := s.x.zeros >= level, s.y.zeros >= level
	if flushLeft {
		block[NE], block[SE] = nil, nil
	}
	if flushTop {
		block[SW], block[SE] = nil, nil
	}
	if flushLeft && flushTop || block == [4]*Node{} {
		return block[NW]
	}
	return intern(&s.done, block, func([4]*Node) *Node {
		if level == LeafLevel {
			return s.nodes.Leaf(s.leafWindow(block))
		}
		left, top := int(s.x.Bit(level-1)), int(s.y.Bit(level-1))
		var quarters [4]*Node
		for i := range quarters {
			var inner [4]*Node
			for j := range inner {
				x, y := left+i&1+j&1, top+i>>1+j>>1
				inner[j] = block[x>>1+y&2].Quarters()[x&1+y&1<<1]
			}
			quarters[i] = s.window(inner, level-1)
		}
		return s.nodes.Join(quarters)
	})
}

func (s *shifter) leafWindow(block [4]*Node) Leaf {
	var left, top uint
	for bit := range LeafLevel {
		left |= s.x.Bit(bit) << bit
		top |= s.y.Bit(bit) << bit
	}
	leaves := [4]Leaf{block[NW].Leaf(), block[NE].Leaf(), block[SW].Leaf(), block[SE].Leaf()}
	var leaf Leaf
	for y := range leaf {
		from := top + uint(y)
		west, row := from/LeafSize*SW, from%LeafSize
		leaf[y] = leaves[west][row]>>left | leaves[west+1][row]<<(LeafSize-left)
	}
	return leaf
}

// offset is where a window starts along one axis.
type offset struct {
	*big.Int
	zeros int // low bits
}

// offsetOf returns the low bits of -shift.
func offsetOf(shift *big.Int, level int) offset {
	if shift.Sign() == 0 {
		return offset{shift, level}
	}
	side := new(big.Int).Lsh(big.NewInt(1), uint(level))
	low := new(big.Int).Neg(shift)
	return offset{low.Mod(low, side), int(low.TrailingZeroBits())}
}

// Reflect transposes a tree if asked, then mirrors it in x and in y if asked.
func Reflect(root *Node, transpose, flipX, flipY bool) *Node {
	var done map[*Node]*Node
	var reflect func(n *Node) *Node
	reflect = func(n *Node) *Node {
		if n == nil {
			return nil
		}
		if n.level == LeafLevel {
			return NewLeaf(reflectLeaf(n.leaf, transpose, flipX, flipY))
		}
		var quarters [4]*Node
		for i, q := range n.quarters {
			x, y := reflectCell(i&1, i>>1, 2, transpose, flipX, flipY)
			quarters[x+2*y] = intern(&done, q, reflect)
		}
		return Join(quarters)
	}
	return reflect(root)
}

func reflectLeaf(leaf Leaf, transpose, flipX, flipY bool) (out Leaf) {
	for y, row := range leaf {
		for ; row != 0; row &= row - 1 {
			toX, toY := reflectCell(bits.TrailingZeros16(row), y, LeafSize, transpose, flipX, flipY)
			out[toY] |= 1 << toX
		}
	}
	return out
}

func reflectCell(x, y, size int, transpose, flipX, flipY bool) (int, int) {
	if transpose {
		x, y = y, x
	}
	if flipX {
		x = size - 1 - x
	}
	if flipY {
		y = size - 1 - y
	}
	return x, y
}

// Side is an edge of a square.
type Side int

// The sides.
const (
	West Side = iota
	East
	North
	South
)

// Margin returns how many empty columns or rows lie between a side of a node
// that is not nil and its nearest live cell.
func Margin(n *Node, side Side) *big.Int {
	near := [...][2]int{West: {NW, SW}, East: {NE, SE}, North: {NW, NE}, South: {SW, SE}}
	margin := new(big.Int)
	front := []*Node{n}
	for level := n.level; level > LeafLevel; level-- {
		next := distinctQuarters(front, near[side])
		if len(next) == 0 {
			next = distinctQuarters(front, near[side^1])
			margin.SetBit(margin, level-1, 1)
		}
		front = next
	}
	var columns, rows uint16
	for _, node := range front {
		for y, row := range node.leaf {
			columns |= row
			rows |= min(row, 1) << y
		}
	}
	gap := [...]int{
		West: bits.TrailingZeros16(columns), East: bits.LeadingZeros16(columns),
		North: bits.TrailingZeros16(rows), South: bits.LeadingZeros16(rows),
	}
	return margin.Add(margin, big.NewInt(int64(gap[side])))
}

func distinctQuarters(nodes []*Node, which [2]int) []*Node {
	var found []*Node
	seen := map[*Node]bool{nil: true}
	for _, n := range nodes {
		for _, i := range which {
			if q := n.quarters[i]; !seen[q] {
				seen[q] = true
				found = append(found, q)
			}
		}
	}
	return found
}
