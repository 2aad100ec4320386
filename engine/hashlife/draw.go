package hashlife

import (
	"math/bits"

	"bbdlife/engine"
)

// Draw fills a viewport as Pattern.Draw does. It stops descending at squares
// of one pixel, so its time depends on the viewport alone.
func (u *Universe) Draw(view engine.Viewport, pixels []byte) {
	clear(pixels[:view.Width*view.Height])
	p := painter{&u.store, view, pixels}
	// The root's quarters meet at the origin, which is a corner of pixels too.
	scale := u.root.level - 1 - view.Shrink
	side := engine.PowerOfTwo(max(scale, 0))
	p.quarters(u.root.ref, engine.Point{X: side.Neg(), Y: side.Neg()}.Sub(view.Corner), max(scale, 0))
}

type painter struct {
	store *store
	engine.Viewport
	pixels []byte
}

// quarters paints the children, 2^scale pixels square, of a node whose corner
// is at the given pixel, however distant.
func (p *painter) quarters(r ref, corner engine.Point, scale int) {
	const fitsInt = 30
	side := engine.PowerOfTwo(scale)
	for i, q := range p.store.quarters(r) {
		at := corner.Add(engine.Point{X: engine.NewInt(i & 1).Lsh(scale), Y: engine.NewInt(i >> 1).Lsh(scale)})
		switch {
		case q == empty || at.X.Int() >= p.Width || at.Y.Int() >= p.Height:
		case at.X.Add(side).Sign() <= 0 || at.Y.Add(side).Sign() <= 0:
		case scale < fitsInt:
			p.square(q, at.X.Int(), at.Y.Int(), 1<<scale)
		default:
			p.quarters(q, at, scale-1)
		}
	}
}

func (p *painter) square(r ref, x, y, side int) {
	switch {
	case r == empty || x >= p.Width || y >= p.Height || x+side <= 0 || y+side <= 0:
	case side == 1:
		p.pixels[y*p.Width+x] = 1
	case r&leafBit != 0:
		p.leaf(p.store.leaf(r), x, y, side)
	default:
		n, half := p.store.node(r), side/2
		p.square(n.north.west(), x, y, half)
		p.square(n.north.east(), x+half, y, half)
		p.square(n.south.west(), x, y+half, half)
		p.square(n.south.east(), x+half, y+half, half)
	}
}

func (p *painter) leaf(cells *leaf, left, top, side int) {
	shrink := uint(p.Shrink) % leafLevel
	onePixel := uint32(1)<<(1<<shrink) - 1
	for y := max(0, -top); y < min(side, p.Height-top); y++ {
		var row uint32
		for _, part := range cells[y<<shrink : (y+1)<<shrink] {
			row |= part
		}
		for line := p.pixels[(top+y)*p.Width:][:p.Width]; row != 0; {
			x := bits.TrailingZeros32(row) >> shrink
			row &^= onePixel << (x << shrink)
			if uint(left+x) < uint(len(line)) {
				line[left+x] = 1
			}
		}
	}
}
