package engine

import (
	"image"
	"math/rand/v2"

	"bbdlife/engine/internal/quad"
)

// Soup returns a Life pattern of random cells, centred as a grid of its size
// is. Each is alive with the chance that density gives, from 0 to 1. The same
// arguments give the same cells on every machine.
func Soup(width, height int, density float64, seed uint64) Pattern {
	s := soup{
		box:    image.Rect(0, 0, width, height).Sub(image.Pt(width/2, height/2)),
		chance: uint64(min(max(density, 0), 1) * certain),
		random: rand.NewPCG(seed, 0),
	}
	level := max(quad.LeafLevel, NewInt(max(width, height)).BitLen()) + 1
	radius := 1 << (level - 1)
	return Pattern{Rule: Conway()}.WithTree(s.node(image.Pt(-radius, -radius), level))
}

const certain = 1 << 32

type soup struct {
	box    image.Rectangle
	chance uint64 // out of certain
	random *rand.PCG
}

func (s soup) node(corner image.Point, level int) *quad.Node {
	side := 1 << level
	inside := s.box.Sub(corner).Intersect(image.Rect(0, 0, side, side))
	if inside.Empty() {
		return nil
	}
	if level == quad.LeafLevel {
		return s.leaf(inside)
	}
	var quarters [4]*quad.Node
	for i := range quarters {
		quarters[i] = s.node(corner.Add(image.Pt(i&1, i>>1).Mul(side/2)), level-1)
	}
	return quad.Join(quarters)
}

func (s soup) leaf(inside image.Rectangle) *quad.Node {
	const rowsPerWord = 64 / quad.LeafSize
	columns := uint16(1)<<inside.Max.X - uint16(1)<<inside.Min.X
	var leaf quad.Leaf
	var cells uint64
	for i := range inside.Dy() {
		if i%rowsPerWord == 0 {
			cells = s.cells()
		}
		leaf[inside.Min.Y+i] = uint16(cells) & columns
		cells >>= quad.LeafSize
	}
	return quad.NewLeaf(leaf)
}

// cells compares 64 random numbers with the chance, all at once and from the
// top bit down. Each bit decides half of those left, so few are ever drawn.
func (s soup) cells() (alive uint64) {
	undecided := ^uint64(0)
	if s.chance == certain {
		return undecided
	}
	for rest := uint32(s.chance); rest != 0 && undecided != 0; rest <<= 1 {
		if bits := s.random.Uint64(); rest>>31 == 1 {
			alive |= undecided &^ bits
			undecided &= bits
		} else {
			undecided &^= bits
		}
	}
	return alive
}
