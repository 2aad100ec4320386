package kernel

import "bbdlife/engine"

// Leaf is HashLife's smallest square: bit x of row y is cell (x, y).
type Leaf [32]uint32

// LeafSteps is how far four leaves can see the future of their centre.
const LeafSteps = 16

// LeafStepper advances leaves under one rule, which must not have B0.
type LeafStepper struct{ rule engine.Rule }

// NewLeafStepper returns the stepper for a rule. It ignores the grid.
func NewLeafStepper(rule engine.Rule) *LeafStepper { return &LeafStepper{rule} }

// Step writes the centre of four leaves after 1 to LeafSteps generations.
func (s *LeafStepper) Step(centre, nw, ne, sw, se *Leaf, generations int) {
	var rows [64]uint64
	for y := range nw {
		rows[y] = uint64(nw[y]) | uint64(ne[y])<<32
		rows[y+32] = uint64(sw[y]) | uint64(se[y])<<32
	}
	for left := generations - 1; left >= 0; left-- {
		above := rows[15-left]
		for y := 16 - left; y < 48+left; y++ {
			above, rows[y] = rows[y], s.row(above, rows[y], rows[y+1])
		}
	}
	for y := range centre {
		centre[y] = uint32(rows[y+16] >> 16)
	}
}

func (s *LeafStepper) row(above, row, below uint64) (next uint64) {
	add := func(a, b, c uint64) (sum, carry uint64) { return a ^ b ^ c, a&b | c&(a^b) }
	a1, a2 := add(above<<1, above, above>>1)
	b1, b2 := add(below<<1, below, below>>1)
	ones, carry := add(a1, b1, row<<1^row>>1)
	c2, c4 := add(a2, b2, row<<1&(row>>1))
	twos, fours, eights := c2^carry, c4^c2&carry, c4&c2&carry
	for n := range 9 {
		if born, stays := -uint64(s.rule.Birth>>n&1), -uint64(s.rule.Survival>>n&1); born|stays != 0 {
			differs := (ones ^ -uint64(n&1)) | (twos ^ -uint64(n>>1&1)) | (fours ^ -uint64(n>>2&1)) | (eights ^ -uint64(n>>3))
			next |= (born&^row | stays&row) &^ differs
		}
	}
	return next
}
