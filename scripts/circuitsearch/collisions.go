package main

import (
	"fmt"
	"slices"

	"bbdlife/engine"
)

// timing relates two streams. The first heads down and right, and is at (0, 0)
// in generation 0. The second heads down and left, and is at (lane, 0) in
// generation delay.
type timing struct{ lane, delay int }

func (t timing) plus(u timing) timing { return timing{(t.lane + u.lane) % 2, t.delay + u.delay} }

// train is a stretch of a stream. Bit i is set if its i-th glider is there.
type train uint

const trainLength = 8

// draw returns two trains in a generation.
func (t timing) draw(first, second train, generation int) engine.Pattern {
	p := engine.FromRows()
	for i := range trainLength {
		if first>>i&1 == 1 {
			p = p.Union(glider(0, 0, 0, generation-i*period))
		}
		if second>>i&1 == 1 {
			p = p.Union(glider(t.lane, 0, engine.FlipX, generation-i*period-t.delay))
		}
	}
	return p
}

// leaves reports whether two trains leave just the two others, and no debris.
func (t timing) leaves(first, second, firstLeft, secondLeft train) bool {
	const start, end = -2 * period, (trainLength + 4) * period
	return after(t.draw(first, second, start), end-start).SameCells(t.draw(firstLeft, secondLeft, end))
}

// annihilates tries every mixture of three gliders and gaps on each lane.
func (t timing) annihilates() bool {
	for mixture := range train(64) {
		if a, b := mixture&7, mixture>>3; !t.leaves(a, b, a&^b, b&^a) {
			return false
		}
	}
	return true
}

// refills tries every mixture of three on a thin first stream, each of whose
// gliders must stop two of a full second stream.
func (t timing) refills() bool {
	const full = 1<<trainLength - 1
	for mixture := range train(8) {
		thin := mixture&1<<1 | mixture&2<<2 | mixture&4<<3
		if !t.leaves(thin, full, 0, full&^(thin|thin<<1)) {
			return false
		}
	}
	return true
}

// halves reports whether two full streams leave every second glider of the first.
func (t timing) halves() bool { return t.leaves(0b11111111, 0b11111111, 0b10101010, 0) }

type collisions struct {
	reach                            int
	annihilations, refills, halvings []timing
}

func searchCollisions() (found collisions) {
	for lane := range 2 {
		for delay := -period; delay <= period; delay++ {
			t := timing{lane, delay}
			if t.leaves(1, 1, 1, 1) {
				continue
			}
			found.reach = max(found.reach, delay, -delay)
			if t.annihilates() {
				found.annihilations = append(found.annihilations, t)
			}
			// Only the refills that also work the other way round are as plain as a block.
			if t.refills() && (timing{lane, -delay}).refills() && max(delay, -delay) < period/2 {
				found.refills = append(found.refills, t)
			}
			if t.halves() {
				found.halvings = append(found.halvings, t)
			}
		}
	}
	return found
}

// tap is a way to take a copy off a bus: a refill and a split. Two more
// collisions restore the copy to the standard timing, {0 0}.
type tap struct {
	refill, split timing
	restore       [2]timing
}

// taps returns those for a bus of the given timing.
func (c collisions) taps(bus timing) (taps []tap) {
	for _, refill := range c.refills {
		if restore, ok := c.restorer(bus.plus(refill)); ok {
			for _, split := range c.annihilations {
				taps = append(taps, tap{refill, split, restore})
			}
		}
	}
	return taps
}

func (c collisions) restorer(copied timing) ([2]timing, bool) {
	for _, refill := range c.refills {
		for _, turn := range c.annihilations {
			if out := copied.plus(refill).plus(turn); out.lane == 0 && out.delay%period == 0 {
				return [2]timing{refill, turn}, true
			}
		}
	}
	return [2]timing{}, false
}

// tapCycles lists the pairs of taps that bring a bus back to its timing. A gate's
// output must be able to start the bus, and one refill to end it after the first
// tap. Both copies must be able to cross it at both its timings.
func (c collisions) tapCycles() (lines []string) {
	for _, bus := range c.annihilations {
		for _, first := range c.taps(bus) {
			next := bus.plus(first.refill).plus(first.split)
			if !slices.Contains(c.refills, timing{next.lane, -next.delay}) {
				continue
			}
			for _, second := range c.taps(next) {
				copies := []timing{bus.plus(first.refill), next.plus(second.refill)}
				if copies[1].plus(second.split) == bus && c.cross(copies, bus) && c.cross(copies, next) {
					lines = append(lines, fmt.Sprintf("bus %v, taps %v %v", bus, first, second))
				}
			}
		}
	}
	return lines
}

// cross reports whether the gliders that a split leaves of each stream, which
// are a period later than it, all miss those of a bus.
func (c collisions) cross(streams []timing, bus timing) bool {
	return !slices.ContainsFunc(streams, func(s timing) bool {
		return period-max(s.delay-bus.delay, bus.delay-s.delay) <= c.reach
	})
}
