package quad

import (
	"context"
	"math/big"
)

// Shift moves the cells of a root by (dx, dy). It fails only if ctx ends.
func Shift(ctx context.Context, root *Node, dx, dy *big.Int) (*Node, error) {
	if root == nil || dx.Sign() == 0 && dy.Sign() == 0 {
		return root, ctx.Err()
	}
	level := max(root.Level(), dx.BitLen()+1, dy.BitLen()+1) + 1
	// The result is a window, at offset (-dx, -dy), on a plane that holds only the root.
	s := shifter{ctx: ctx, x: offsetOf(dx, level), y: offsetOf(dy, level)}
	var block [4]*Node
	block[max(dx.Sign(), 0)+2*max(dy.Sign(), 0)] = Expand(root, level)
	moved := s.window(block, level)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return moved, nil
}

type shifter struct {
	ctx   context.Context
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
	if level == LeafLevel { // cheaper to cut again than to remember
		return s.nodes.Leaf(s.leafWindow(block))
	}
	return intern(&s.done, block, func([4]*Node) *Node {
		if s.ctx.Err() != nil {
			return nil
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
	left, top := s.x.inLeaf, s.y.inLeaf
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
	zeros  int  // low bits
	inLeaf uint // the offset modulo LeafSize
}

// offsetOf returns the low bits of -shift.
func offsetOf(shift *big.Int, level int) offset {
	if shift.Sign() == 0 {
		return offset{shift, level, 0}
	}
	side := new(big.Int).Lsh(big.NewInt(1), uint(level))
	low := new(big.Int).Neg(shift)
	low.Mod(low, side)
	return offset{low, int(low.TrailingZeroBits()), uint(low.Bits()[0] % LeafSize)}
}
