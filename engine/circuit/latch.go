package circuit

// The latch is a square of four NOT gates, each firing at the next, so it has
// two steady states: sides 0 and 2 are full, or sides 1 and 3 are.
//
// A turn takes 2*latchSide + latchTiming.delay + 2 = 150 generations, so the
// last side meets the first gun at the same timing as the others meet theirs.
const (
	latchSide = 70
	latchTurn = 2*latchSide + 10
)

var latchTiming = timing{0, 8}

func latch(b *board) {
	side := eastward(0, 0, standard)
	for i := range 4 {
		b.gun(side)
		next := side.ahead(latchSide).across(latchTiming)
		if i < 2 {
			latchTerminals(b, side, []string{"q", "!q"}[i], []string{"reset", "set"}[i])
		}
		// It starts with q at 0. Left to itself, no side would win.
		if i%2 == 1 {
			b.fill(side, firstDue(next)-latchTiming.delay-2*latchSide)
		}
		side = next.mirrored()
		b.label("NOT", GateLabel, side)
	}
	b.switches[0], b.switches[1] = b.switches[1], b.switches[0]
}

// latchTerminals puts a probe on a side, and an input that cuts the side just
// beyond it. So the probe goes dark only when the cut has gone right round.
func latchTerminals(b *board, side stream, output, input string) {
	const lead = 30 // keeps the input's gun clear of the next side's
	side.settled = 2*(inputLength+lead) + 4*latchTurn
	cut := b.probe(output, side.ahead(clearance)).ahead(4).across(later)
	b.input(input, cut.ahead(-lead))
	b.eat(cut)
}

// firstDue returns when the first glider of the gun that board.gun places reaches s.
func firstDue(s stream) int {
	age := parts().gun.age
	return age - mod(age-s.ahead(-gunRange).due, period) + 2*gunRange
}

// fill draws the gliders that the gun of s would have fired had it started
// sooner, back to the one that is due at s in the given generation.
func (b *board) fill(s stream, earliest int) {
	for due := firstDue(s) - period; due >= earliest; due -= period {
		glider := s
		glider.due = due
		b.place(parts().glider, glider.ahead((-due-mod(-due, 4))/2))
	}
}
