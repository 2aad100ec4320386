package main

import (
	"fmt"

	"bbdlife/engine"
)

// interleaved streams can pair off in two ways, which is the latch's memory.
var interleaved = timing{0, period / 2}

// reader is a full stream that heads up and left, beside the first of two
// interleaved ones. It is at (-side, side) in generation delay.
type reader struct{ side, delay int }

func (r reader) draw(gliders train, generation int) engine.Pattern {
	p := engine.FromRows()
	for i := range trainLength {
		if gliders>>i&1 == 1 {
			p = p.Union(glider(-r.side, r.side, engine.FlipX|engine.FlipY, generation-i*period-r.delay))
		}
	}
	return p
}

// works reports whether, for two trains, the reader is stopped by just those
// gliders of the second that the first does not stop in time.
func (r reader) works(first, second train) bool {
	const full, start, end = 1<<trainLength - 1, -2 * period, (trainLength + 4) * period
	// A glider of the first that has a partner just before it is lost to the one after.
	var firstLeft, secondLeads train
	for i := range trainLength {
		bit := train(1) << i
		free := first&bit != 0 && secondLeads&(bit>>1) == 0
		if second&bit != 0 && !free {
			secondLeads |= bit
		} else if second&bit == 0 && free {
			firstLeft |= bit
		}
	}
	got := after(interleaved.draw(first, second, start).Union(r.draw(full, start)), end-start)
	return got.SameCells(interleaved.draw(firstLeft, 0, end).Union(r.draw(full&^secondLeads, end)))
}

// searchReaders tries each reader on every mixture of four gliders and gaps.
func searchReaders() (lines []string) {
	for i := range 4 * period {
		r := reader{4 + i/period, period/2 + i%period}
		mixture := train(0)
		for mixture < 256 && r.works(mixture&15<<1, mixture>>4<<1) {
			mixture++
		}
		if mixture == 256 {
			lines = append(lines, fmt.Sprintf("latch reader at (%d, %d), delay %d", -r.side, r.side, r.delay))
		}
	}
	return lines
}
