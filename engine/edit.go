package engine

import (
	"context"

	"bbdlife/engine/internal/quad"
)

// Move returns p with every cell moved by the given offset. It takes time in
// proportion to the distinct nodes; to show a pattern elsewhere, move the Viewport.
func (p Pattern) Move(by Point) Pattern {
	root, _ := quad.Shift(context.Background(), p.root, by.X.Big(), by.Y.Big()) // that context never ends
	return p.WithTree(root)
}

// MoveTo returns p with the top-left corner of its bounds at the given cell.
func (p Pattern) MoveTo(corner Point) Pattern { return p.Move(corner.Sub(p.Bounds().Min)) }

// Centred returns p with the middle of its bounds at (0, 0), as a grid has its own.
func (p Pattern) Centred() Pattern {
	box := p.Bounds()
	return p.MoveTo(Point{box.Width().Rsh(1).Neg(), box.Height().Rsh(1).Neg()})
}

// Turn returns p in another orientation. A flip takes x to -1-x, or y to -1-y.
func (p Pattern) Turn(o Orientation) Pattern {
	return p.WithTree(quad.Reflect(p.root, o&Transpose != 0, o&FlipX != 0, o&FlipY != 0))
}

// Union returns p with the cells of q added.
func (p Pattern) Union(q Pattern) Pattern { return p.combine(quad.Or, q) }

// Minus returns p without the cells of q.
func (p Pattern) Minus(q Pattern) Pattern { return p.combine(quad.AndNot, q) }

// Xor returns p with the cells of q toggled.
func (p Pattern) Xor(q Pattern) Pattern { return p.combine(quad.Xor, q) }

// Crop returns p with only the cells inside r.
func (p Pattern) Crop(r Rect) Pattern { return p.combine(quad.And, Solid(r)) }

func (p Pattern) combine(op quad.Op, q Pattern) Pattern {
	return p.WithTree(quad.Combine(op, p.root, q.root))
}

// Solid returns the Life pattern in which just the cells of r are alive.
func Solid(r Rect) Pattern {
	level := 1 + max(quad.LeafLevel, r.Min.X.BitLen(), r.Min.Y.BitLen(), r.Max.X.BitLen(), r.Max.Y.BitLen())
	radius := PowerOfTwo(level - 1)
	corner := Point{radius, radius}
	root := solids{}.node(level, Rect{r.Min.Add(corner), r.Max.Add(corner)})
	return Pattern{Rule: Conway()}.WithTree(root)
}

// solids remembers the parts of a box. It has at most nine at each level: the
// corners, the edges and the inside.
type solids map[solidPart]*quad.Node

type solidPart struct {
	level int
	cells Rect
}

// node returns the square of the given level, with r measured from its corner.
func (s solids) node(level int, r Rect) *quad.Node {
	side := PowerOfTwo(level)
	for _, edge := range []*Int{&r.Min.X, &r.Min.Y, &r.Max.X, &r.Max.Y} {
		if edge.Sign() < 0 {
			*edge = Int{}
		} else if edge.Cmp(side) > 0 {
			*edge = side
		}
	}
	if r.Empty() {
		return nil
	}
	if level == quad.LeafLevel {
		var leaf quad.Leaf
		for y := r.Min.Y.Int(); y < r.Max.Y.Int(); y++ {
			leaf[y] = uint16(uint32(1)<<r.Max.X.Int() - uint32(1)<<r.Min.X.Int())
		}
		return quad.NewLeaf(leaf)
	}
	part := solidPart{level, r}
	if s[part] == nil {
		var quarters [4]*quad.Node
		for i := range quarters {
			corner := Point{NewInt(i & 1).Lsh(level - 1), NewInt(i >> 1).Lsh(level - 1)}
			quarters[i] = s.node(level-1, Rect{r.Min.Sub(corner), r.Max.Sub(corner)})
		}
		s[part] = quad.Join(quarters)
	}
	return s[part]
}
