package main

import (
	"slices"

	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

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

// zoneRows are the rows from which changes reach the tiles above, level and below.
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
	for zone := range zones {
		w.orInto(w.during[zone], w.last[zone])
	}
	var begun [zones]bool
	for i, p := range w.parts {
		now, before, last := p.read(), w.before.Offset(i*w.bytes()), w.last[p.zone()]
		switch {
		case w.ternary && begun[p.zone()]:
			gate(inA|(inB^inC), last, now, before)
		case w.ternary:
			build.VPXORQ(before, now, last)
		case begun[p.zone()]:
			w.orInto(last, w.xor(now, before))
		default:
			build.VPXOR(before, now, last)
		}
		begun[p.zone()] = true
		w.move(now, before)
	}
}

// columnBits are those from which changes reach the tiles west, level and east.
var columnBits = [3]uint64{westBits, tileBits, eastBits}

// report writes a kernel.Changes.
func (w watch) report(changes operand.Mem) {
	places := w.placesByWords
	if w.ternary {
		places = newLaneTester(w.machine).places
	}
	for i, differences := range [][zones]vector{w.during, w.last} {
		differences[middleZone] = w.or3(differences[middleZone], differences[topZone], differences[bottomZone])
		build.MOVW(places(differences).As16(), changes.Offset(2*i))
	}
}

// placesByWords returns the kernel.Places that some differences reach. It takes
// the vectors apart by way of memory.
func (w watch) placesByWords(differences [zones]vector) reg.GPVirtual {
	// The parts of a zone agree on which of their words count.
	var words [zones][]int
	for _, p := range w.parts {
		words[p.zone()] = p.wordsIn(p.zone())
	}
	places, touched, row, column := build.GP64(), build.GP64(), build.GP64(), build.GP64()
	build.XORQ(places, places)
	build.XORQ(touched, touched)
	// The last place is the highest bit, so it goes in first.
	for zone, v := range slices.Backward(differences[:]) {
		w.move(v, w.before)
		build.XORQ(row, row)
		for _, word := range words[zone] {
			build.ORQ(w.before.Offset(word*wordBytes), row)
		}
		for _, bits := range slices.Backward(columnBits[:]) {
			build.MOVQ(operand.U64(bits), column)
			build.TESTQ(column, row)
			build.SETNE(touched.As8())
			build.LEAQ(operand.Mem{Base: touched, Index: places, Scale: 2}, places)
		}
	}
	return places
}

// laneTester is the quicker way to the same answer for a registerWindow, whose
// first and last words are margin. It puts the top and bottom zones there.
type laneTester struct {
	columns     [3]vector
	first, last reg.Register
	table       operand.Mem
}

var (
	// laneTable takes a bit for each word to the places on the west that those words reach.
	laneTable   operand.Mem
	columnTable operand.Mem
)

func declareLaneTables() {
	laneTable = build.GLOBL("lanePlaces", attr.RODATA|attr.NOPTR)
	for at := 0; at < 256; at += wordBytes {
		var eight uint64
		for i := range wordBytes {
			lanes := uint64(at + i)
			eight |= (lanes&1 | min(lanes&0x7E, 1)<<3 | lanes>>7<<6) << (8 * i)
		}
		build.DATA(at, operand.U64(eight))
	}
	columnTable = build.GLOBL("columnBits", attr.RODATA|attr.NOPTR)
	for i, bits := range columnBits {
		build.DATA(i*wordBytes, operand.U64(bits))
	}
}

func newLaneTester(m machine) laneTester {
	lane := func(i int) reg.Register {
		bit, mask := build.GP32(), build.K()
		build.MOVL(operand.U32(1<<i), bit)
		build.KMOVB(bit, mask)
		return mask
	}
	t := laneTester{first: lane(0), last: lane(7), table: operand.Mem{Base: build.GP64()}}
	build.LEAQ(laneTable, t.table.Base)
	for i := range t.columns {
		t.columns[i] = m.broadcast(columnTable.Offset(i * wordBytes))
	}
	return t
}

func (t laneTester) places(differences [zones]vector) reg.GPVirtual {
	top, all, bottom := differences[topZone], differences[middleZone], differences[bottomZone]
	build.VALIGNQ(operand.U8(1), top, top, t.first, all)
	build.VALIGNQ(operand.U8(7), bottom, bottom, t.last, all)
	places := build.GP64()
	build.XORQ(places, places)
	for _, column := range slices.Backward(t.columns[:]) {
		mask, lanes := build.K(), build.GP64()
		build.VPTESTMQ(column, all, mask)
		build.KMOVB(mask, lanes.As32())
		build.MOVBLZX(t.table.Idx(lanes, 1), lanes.As32())
		build.LEAQ(operand.Mem{Base: lanes, Index: places, Scale: 2}, places)
	}
	return places
}
