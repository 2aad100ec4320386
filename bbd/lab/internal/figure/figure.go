// Package figure writes and reads numbers of any size, for a screen of 80 columns.
package figure

import (
	"fmt"
	"math/big"
	"strings"

	"bbdlife/engine"
)

// Roomy is a width for a figure in a sentence.
const Roomy = 19

// Count writes n in at most width characters if it can: as 1,234,567, or as
// 1234567, or as 1.23e6. Four digits take no comma.
func Count(n engine.Int, width int) string {
	if n.Sign() < 0 {
		return "-" + Count(n.Neg(), width-1)
	}
	digits := n.String()
	if len(digits) <= 4 {
		return digits
	}
	if len(digits)+(len(digits)-1)/3 <= width {
		for i := len(digits) - 3; i > 0; i -= 3 {
			digits = digits[:i] + "," + digits[i:]
		}
		return digits
	}
	if len(digits) <= width {
		return digits
	}
	exponent := fmt.Sprint("e", len(digits)-1)
	if decimals := min(width-len(exponent)-2, 5); decimals > 0 {
		return digits[:1] + "." + digits[1:1+decimals] + exponent
	}
	return digits[:1] + exponent
}

// Power is Count, but writes a large power of two as 2^k.
func Power(n engine.Int, width int) string {
	if k := n.BitLen() - 1; k >= 14 && n == engine.PowerOfTwo(k) {
		return fmt.Sprint("2^", k)
	}
	return Count(n, width)
}

// Of writes a count with its noun, as in "1 cell" and "5 cells".
func Of(n engine.Int, noun string) string {
	if n != engine.NewInt(1) {
		noun += "s"
	}
	return Count(n, Roomy) + " " + noun
}

// Size writes the sides of a box, as in "36 x 9".
func Size(box engine.Rect) string {
	const width = 11
	return Count(box.Width(), width) + " x " + Count(box.Height(), width)
}

// ParseSigned is engine.ParseCount for a number that may be negative.
func ParseSigned(text string) (engine.Int, error) {
	magnitude, negative := strings.CutPrefix(strings.TrimSpace(text), "-")
	n, err := engine.ParseCount(magnitude)
	if negative {
		n = n.Neg()
	}
	return n, err
}

// Share returns part/whole of scale, rounded down, or 0 of a whole of 0.
func Share(part, whole engine.Int, scale int) int {
	if whole.Sign() <= 0 {
		return 0
	}
	share := new(big.Int).Quo(part.Mul(engine.NewInt(scale)).Big(), whole.Big())
	return engine.IntFromBig(share).Clamp(0, scale)
}
