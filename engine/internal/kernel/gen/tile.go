package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

func init() {
	files["tile"] = func() {
		for _, c := range circuits {
			tileKernel(c)
		}
	}
}

// As in the kernel package.
const (
	windowSize = 64
	margin     = 8
	tileSize   = windowSize - 2*margin
	reach      = 2
	tileBits   = (1<<tileSize - 1) << margin

	windowBytes = windowSize * wordBytes
)

// window is where a machine keeps a tile and its margin while it steps them.
type window interface {
	// step advances by one generation.
	step()
	// parts returns the vectors that hold the tile's rows, in no special order.
	parts() []part
	// rows yields the tile's rows in order, a vector at a time.
	rows(yield func(int, vector) bool)
}

// part is a vector of a window, and which row of the window each word is.
type part struct {
	read func() vector
	rows []int
}

// tileKernel is behind kernel.Rule.StepTile. Only the variants for any rule
// heed the mask.
func tileKernel(c circuit) {
	c.begin("tile", "out *uint64, around *uintptr, mask *uint64, generations int, changes *uint64")
	var w window
	if c.ternary {
		w = newRegisterWindow(c)
	} else {
		w = newStackWindow(c)
	}
	changes := newWatch(c.machine, w.parts())
	left := build.Load(build.Param("generations"), build.GP64())

	build.Label("generation")
	w.step()
	build.DECQ(left)
	build.TESTQ(operand.U32(1), left)
	build.JNZ(operand.LabelRef("generation"))
	changes.compare()
	build.TESTQ(left, left)
	build.JNZ(operand.LabelRef("generation"))

	changes.report(pointer("changes"))
	out, inside := pointer("out"), c.constant(tileBits)
	for i, rows := range w.rows {
		c.move(c.and(rows, inside), out.Offset(i*c.bytes()))
	}
	finish()
}

// gather yields the window's rows in order, a vector at a time.
func (m machine) gather(yield func(int, vector) bool) {
	around, i := pointer("around"), 0
	for band, rows := range [][2]int{{tileSize - margin, tileSize}, {0, tileSize}, {0, margin}} {
		var tiles [3]operand.Mem
		for column := range tiles {
			tiles[column].Base = build.GP64()
			build.MOVQ(around.Offset((3*band+column)*wordBytes), tiles[column].Base)
		}
		for y := rows[0]; y < rows[1]; y, i = y+m.words, i+1 {
			west, middle, east := tiles[0].Offset(y*wordBytes), tiles[1].Offset(y*wordBytes), tiles[2].Offset(y*wordBytes)
			if !yield(i, m.or3(m.shiftRight(m.load(west), tileSize), m.shiftLeft(m.load(east), tileSize), middle)) {
				return
			}
		}
	}
}

// watch finds the cells that differ from two generations before.
type watch struct {
	machine
	parts  []part
	before operand.Mem
	// The differences at the last comparison and at those before it, gathered
	// by the zone that their part is in.
	last, during [zones]vector
}

// A part is in the top or the bottom zone if it has a row within reach of that
// side of the tile.
const (
	topZone = iota
	middleZone
	bottomZone
	zones
)

// zoneRows are the rows that make each word of a kernel.outline.
var zoneRows = [zones][2]int{{margin, margin + reach}, {margin, margin + tileSize}, {margin + tileSize - reach, margin + tileSize}}

// wordsIn lists the words of p that are among a zone's rows.
func (p part) wordsIn(zone int) (words []int) {
	for i, y := range p.rows {
		if y >= zoneRows[zone][0] && y < zoneRows[zone][1] {
			words = append(words, i)
		}
	}
	return words
}

func (p part) zone() int {
	for _, zone := range []int{topZone, bottomZone} {
		if p.wordsIn(zone) != nil {
			return zone
		}
	}
	return middleZone
}

func newWatch(m machine, parts []part) watch {
	w := watch{machine: m, parts: parts, before: scratch(windowBytes)}
	for i, p := range parts {
		m.move(p.read(), w.before.Offset(i*m.bytes()))
	}
	for zone := range zones {
		w.last[zone], w.during[zone] = m.zero(), m.zero()
	}
	return w
}

func (w watch) compare() {
	var differences [zones]vector
	for i, p := range w.parts {
		now, before, sum := p.read(), w.before.Offset(i*w.bytes()), &differences[p.zone()]
		if *sum == nil {
			*sum = w.xor(now, before)
		} else {
			*sum = w.orXor(*sum, now, before)
		}
		w.move(now, before)
	}
	for zone := range zones {
		w.move(w.or(w.during[zone], w.last[zone]), w.during[zone])
		w.move(differences[zone], w.last[zone])
	}
}

// report writes two outlines: of the changes during the step, and of the last.
func (w watch) report(outlines operand.Mem) {
	// The parts of a zone agree on which of their words count.
	var words [zones][]int
	for _, p := range w.parts {
		words[p.zone()] = p.wordsIn(p.zone())
	}
	for i, differences := range [][zones]vector{w.during, w.last} {
		differences[middleZone] = w.or3(differences[middleZone], differences[topZone], differences[bottomZone])
		for zone, v := range differences {
			spill, union := w.before.Offset((i*zones+zone)*w.bytes()), build.GP64()
			w.move(v, spill)
			build.MOVQ(spill.Offset(words[zone][0]*wordBytes), union)
			for _, word := range words[zone][1:] {
				build.ORQ(spill.Offset(word*wordBytes), union)
			}
			build.MOVQ(union, outlines.Offset((i*zones+zone)*wordBytes))
		}
	}
}
