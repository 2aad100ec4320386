package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

func init() {
	files["rows"] = func() {
		for _, c := range circuits {
			rowsKernel(c)
		}
	}
}

// sweep goes down a column of a bit grid, one vector wide. Each row is counted
// once, and its count serves three rows of the result.
type sweep struct {
	circuit
	src, dst     operand.Mem
	stride       reg.Register // in bytes
	above, level sum
	cells        vector // of the level row
	top, bottom  vector // the bit at that end of each word
}

// rowsKernel is behind kernel.Rule.StepRows.
func rowsKernel(c circuit) {
	c.begin("rows", "dst, src *uint64, stride, words, count int")
	s := sweep{circuit: c, stride: build.Load(build.Param("stride"), build.GP64())}
	if c.ternary {
		s.top, s.bottom = c.constant(1<<63), c.constant(1)
	}
	dst, src := pointer("dst"), pointer("src")
	words := build.Load(build.Param("words"), build.GP64())
	build.SHLQ(operand.U8(3), s.stride)
	build.SUBQ(s.stride, src.Base)

	build.Label("column")
	s.src, s.dst = operand.Mem{Base: build.GP64()}, operand.Mem{Base: build.GP64()}
	build.MOVQ(src.Base, s.src.Base)
	build.MOVQ(dst.Base, s.dst.Base)
	_, s.above = s.read()
	s.cells, s.level = s.read()
	count := build.Load(build.Param("count"), build.GP64())
	s.loop("fours", count, 4)
	s.loop("singles", count, 1)
	build.ADDQ(operand.U8(c.bytes()), src.Base)
	build.ADDQ(operand.U8(c.bytes()), dst.Base)
	build.SUBQ(operand.U8(c.words), words)
	build.JG(operand.LabelRef("column"))
	finish()
}

// loop computes some rows at a time, for as long as count has that many left.
func (s sweep) loop(label string, count reg.Register, rows int) {
	build.JMP(operand.LabelRef(label + "Test"))
	build.Label(label)
	above, level, cells := s.above, s.level, s.cells
	for range rows {
		nextCells, below := s.read()
		s.move(s.next(cells, above, s.keepSum(level), below), s.dst)
		build.ADDQ(s.stride, s.dst.Base)
		above, level, cells = level, below, nextCells
	}
	s.move(above.ones, s.above.ones)
	s.move(above.twos, s.above.twos)
	s.move(level.ones, s.level.ones)
	s.move(level.twos, s.level.twos)
	s.move(cells, s.cells)
	build.SUBQ(operand.U8(rows), count)
	build.Label(label + "Test")
	build.CMPQ(count, operand.U8(rows))
	build.JGE(operand.LabelRef(label))
}

// read returns the next row, and the count of each cell with those beside it.
func (s sweep) read() (vector, sum) {
	cells := s.load(s.src)
	west, east := s.load(s.src.Offset(-wordBytes)), s.load(s.src.Offset(wordBytes))
	build.ADDQ(s.stride, s.src.Base)
	if !s.ternary {
		west = s.or(s.shiftLeft(cells, 1), s.shiftRight(west, 63))
		east = s.or(s.shiftRight(cells, 1), s.shiftLeft(east, 63))
		return cells, s.add(west, east, cells)
	}
	// Put the neighbouring word's bit in place of the one that a shift would
	// lose, and rotate: two instructions instead of three.
	const aWhereC = inA&inC | inB&^inC
	build.VPROLQ(operand.U8(1), gate(aWhereC, west, cells, s.top), west)
	build.VPRORQ(operand.U8(1), gate(aWhereC, east, cells, s.bottom), east)
	return cells, s.add(west, east, cells)
}
