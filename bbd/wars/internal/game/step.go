package game

import "math/rand/v2"

// Both steppers walk along a row, adding up each column of three squares once,
// and three such columns for each square. So their counts include the square itself.

// add3 is a full adder in each lane.
func add3(a, b, c uint64) (ones, twos uint64) { return a ^ b ^ c, a&b | (a^b)&c }

// stepConway is stepAny for Conway's rules, under which no tie can arise.
func stepConway(next, above, here, below []square) {
	next, above, below = next[:len(here)], above[:len(here)], below[:len(here)]
	a1, a2 := add3(above[0].live, here[0].live, below[0].live)
	b1, b2 := add3(above[1].live, here[1].live, below[1].live)
	for x := 2; x < len(here); x++ {
		c1, c2 := add3(above[x].live, here[x].live, below[x].live)
		ones, carry := add3(a1, b1, c1)
		twos, fours := add3(a2, b2, c2)
		twos ^= carry
		three, four := ones&twos&^fours, (carry^fours)&^(ones|twos)
		next[x-1].live = three | four&here[x-1].live
		a1, a2, b1, b2 = b1, b2, c1, c2
	}
	// The colours take a pass of their own, so that each loop fits the registers.
	a1, a2 = add3(above[0].salmon, here[0].salmon, below[0].salmon)
	b1, b2 = add3(above[1].salmon, here[1].salmon, below[1].salmon)
	for x := 2; x < len(here); x++ {
		c1, c2 := add3(above[x].salmon, here[x].salmon, below[x].salmon)
		_, carry := add3(a1, b1, c1)
		twoParents := carry | a2 | b2 | c2
		next[x-1].salmon = next[x-1].live & (here[x-1].salmon | twoParents&^here[x-1].live)
		a1, a2, b1, b2 = b1, b2, c1, c2
	}
}

// column is the number of critters in three squares, in each lane.
type column struct{ ones, twos uint64 }

func sumColumn(a, b, c uint64) column {
	ones, twos := add3(a, b, c)
	return column{ones, twos}
}

// count is a number from 0 to 9 in each lane.
type count struct{ ones, twos, fours, eights uint64 }

func sumColumns(a, b, c column) count {
	ones, carry := add3(a.ones, b.ones, c.ones)
	twos, fours := add3(a.twos, b.twos, c.twos)
	return count{ones, twos ^ carry, fours ^ twos&carry, fours & twos & carry}
}

// everywhere returns n in every lane.
func everywhere(n int) count {
	return count{-uint64(n & 1), -uint64(n >> 1 & 1), -uint64(n >> 2 & 1), -uint64(n >> 3 & 1)}
}

func (c count) equals(n count) uint64 {
	return ^((c.ones ^ n.ones) | (c.twos ^ n.twos) | (c.fours ^ n.fours) | (c.eights ^ n.eights))
}

// exceeds is the borrow out of n minus c.
func (c count) exceeds(n count) uint64 {
	borrow := c.ones &^ n.ones
	borrow ^= (borrow ^ c.twos) & (c.twos ^ n.twos)
	borrow ^= (borrow ^ c.fours) & (c.fours ^ n.fours)
	return borrow ^ (borrow^c.eights)&(c.eights^n.eights)
}

// stepAny computes the next generation of a row.
func stepAny(next, above, here, below []square, rules Rules, coin rand.Source) {
	birth, half := everywhere(rules.Birth), everywhere(rules.Birth/2)
	lonely, crowded := everywhere(rules.Lonely), everywhere(rules.Crowded)
	var liveA, liveB, salmonA, salmonB column
	for x := range here {
		liveC := sumColumn(above[x].live, here[x].live, below[x].live)
		salmonC := sumColumn(above[x].salmon, here[x].salmon, below[x].salmon)
		if x >= 2 {
			was, live, salmon := here[x-1], sumColumns(liveA, liveB, liveC), sumColumns(salmonA, salmonB, salmonC)
			born := live.equals(birth) &^ was.live
			survives := was.live & live.exceeds(lonely) &^ live.exceeds(crowded)
			bornSalmon := born & salmon.exceeds(half)
			if tied := born & salmon.equals(half); rules.Birth%2 == 0 && tied != 0 {
				bornSalmon |= tied & coin.Uint64()
			}
			next[x-1] = square{born | survives, bornSalmon | survives&was.salmon}
		}
		liveA, liveB, salmonA, salmonB = liveB, liveC, salmonB, salmonC
	}
}
