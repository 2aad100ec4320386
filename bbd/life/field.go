package life

import (
	"image"

	"bbdlife/engine/slot"
)

var fieldArea = image.Rect(0, 0, slot.Width, slot.Height)

// turboRandom is the seed of Turbo Pascal's generator, which the original used.
type turboRandom uint32

func (r *turboRandom) below(n int) int {
	*r = *r*0x08088405 + 1
	return int(*r>>16) % n
}

// randomCells is the population of what R makes.
const randomCells = 400

func (r *turboRandom) field(rule slot.Rule) slot.Field {
	field := slot.Field{Rule: rule}
	for placed := 0; placed < randomCells; {
		x := r.below(slot.Width)
		if age := &field.Ages[x][r.below(slot.Height)]; *age == 0 {
			*age = 1
			placed++
		}
	}
	return field
}

// column holds the ages of 48 cells, bit by bit: bit y of ones is the lowest
// bit of the age in row y. So one operation works on a whole column.
type column struct{ ones, twos, fours uint64 }

const wholeColumn = 1<<slot.Height - 1

func (c column) alive() uint64 { return c.ones | c.twos | c.fours }

// older adds one to every age below 7, and then keeps only the given cells. A
// dead cell has age 0, so a birth needs no case of its own.
func (c column) older(alive uint64) column {
	carry := c.ones & c.twos
	oldest := carry & c.fours
	return column{(^c.ones | oldest) & alive, (c.ones ^ c.twos | oldest) & alive, (c.fours | carry) & alive}
}

// advance runs a field for n generations.
func advance(field *slot.Field, n int) {
	var columns [slot.Width]column
	for x := range columns {
		for y, age := range field.Ages[x] {
			c := &columns[x]
			c.ones |= uint64(age&1) << y
			c.twos |= uint64(age>>1&1) << y
			c.fours |= uint64(age>>2) << y
		}
	}
	for range n {
		generation(&columns, field.Rule)
	}
	for x, c := range columns {
		for y := range field.Ages[x] {
			field.Ages[x][y] = uint8(c.ones>>y&1 | c.twos>>y&1<<1 | c.fours>>y&1<<2)
		}
	}
	field.Generation += uint16(n)
}

// add is a full adder on every bit at once.
func add(a, b, c uint64) (sum, carry uint64) { return a ^ b ^ c, a&b | c&(a^b) }

func generation(columns *[slot.Width]column, rule slot.Rule) {
	// How many of each cell and the two above and below it are alive, with
	// a copy of the far edge on either side.
	var low, high [slot.Width + 2]uint64
	for x, c := range columns {
		alive := c.alive()
		low[x+1], high[x+1] = add(alive, alive>>1|alive<<(slot.Height-1), alive<<1|alive>>(slot.Height-1))
	}
	low[0], high[0] = low[slot.Width], high[slot.Width]
	low[slot.Width+1], high[slot.Width+1] = low[1], high[1]

	for x, c := range columns {
		// The 3 x 3 block holds odd + 2*pairs live cells, the middle one included.
		odd, carried := add(low[x], low[x+1], low[x+2])
		twos, fours := add(high[x], high[x+1], high[x+2])
		onePair := (twos ^ carried) &^ fours
		twoPairs := twos&carried&^fours | fours&^(twos|carried)
		alive := c.alive()
		next := odd&onePair | twoPairs&^odd&alive // 3, or 4 with itself
		if rule == slot.ThreeFour {
			next = odd&onePair&^alive | twoPairs&(^odd|alive) // 3 without itself, 4, or 5 with itself
		}
		columns[x] = c.older(next & wholeColumn)
	}
}
