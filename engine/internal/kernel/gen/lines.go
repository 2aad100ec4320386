package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

func init() {
	files["lines"] = func() {
		for _, c := range circuits {
			linesKernel(c)
		}
	}
}

// The size of a kernel.Vector.
const (
	vectorShift = 6
	vectorBytes = 1 << vectorShift
)

// The offsets of the fields of kernel.Lines.
const (
	strideField = iota * wordBytes
	widthField
	lastVectorField
	lastBitField
	wrapField
)

// linesKernel is behind kernel.Rule.StepLines.
func linesKernel(c circuit) {
	c.begin("lines", "dst, src *uint64, lines *uint64, count int")
	lines := pointer("lines")
	s := sweep{circuit: c, stride: inBytes(lines.Offset(strideField))}
	dst, src, left := pointer("dst"), pointer("src"), inBytes(lines.Offset(widthField))
	build.SUBQ(s.stride, src.Base)

	build.Label("column")
	s.src, s.dst = copyOf(src), copyOf(dst)
	_, s.above = s.read()
	s.cells, s.level = s.read()
	count := build.Load(build.Param("count"), build.GP64())
	s.loop("eights", count, 8)
	s.loop("singles", count, 1)
	build.ADDQ(operand.U8(c.bytes()), src.Base)
	build.ADDQ(operand.U8(c.bytes()), dst.Base)
	build.SUBQ(operand.U8(c.bytes()), left)
	build.JG(operand.LabelRef("column"))

	c.borders(lines, s.stride)
	finish()
}

// inBytes loads a number of vectors.
func inBytes(vectors operand.Mem) reg.Register {
	n := build.GP64()
	build.MOVQ(vectors, n)
	build.SHLQ(operand.U8(vectorShift), n)
	return n
}

func copyOf(place operand.Mem) operand.Mem {
	base := build.GP64()
	build.LEAQ(place, base)
	return operand.Mem{Base: base}
}

// sweep goes down the lines, one register wide. Each line is counted once, and
// its count serves three lines of the result.
type sweep struct {
	circuit
	src, dst     operand.Mem
	stride       reg.Register // in bytes
	above, level sum
	cells        vector // of the level line
}

// loop computes some lines at a time, for as long as count has that many left.
func (s sweep) loop(label string, count reg.Register, lines int) {
	build.JMP(operand.LabelRef(label + "Test"))
	build.Label(label)
	above, level, cells := s.above, s.level, s.cells
	for range lines {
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
	build.SUBQ(operand.U8(lines), count)
	build.Label(label + "Test")
	build.CMPQ(count, operand.U8(lines))
	build.JGE(operand.LabelRef(label))
}

// read returns the next line's cells, and the count of each with those beside it.
func (s sweep) read() (vector, sum) {
	west, cells, east := s.load(s.src.Offset(-vectorBytes)), s.load(s.src), s.load(s.src.Offset(vectorBytes))
	build.ADDQ(s.stride, s.src.Base)
	return cells, s.add(west, east, cells)
}

// borders is kernel.Lines.Border for each line of dst.
func (m machine) borders(lines operand.Mem, stride reg.Register) {
	first, count := pointer("dst"), build.Load(build.Param("count"), build.GP64())
	east, last := first.Idx(inBytes(lines.Offset(widthField)), 1), first.Idx(inBytes(lines.Offset(lastVectorField)), 1)
	bit, wrap := m.broadcast(lines.Offset(lastBitField)), m.broadcast(lines.Offset(wrapField))
	shift := func(instruction func(...operand.Op), v vector) vector {
		shifted := m.vector()
		instruction(bit, v, shifted)
		return shifted
	}
	pastBit := shift(build.VPSLLVQ, m.constant(1))

	build.Label("border")
	for at := 0; at < vectorBytes; at += m.bytes() {
		start, past := m.load(first.Offset(at)), last.Offset(at+vectorBytes)
		final := m.shiftLeft(m.load(east.Offset(at-vectorBytes)), 1)
		m.move(m.xorAnd(final, shift(build.VPSRLVQ, m.load(last.Offset(at))), wrap), first.Offset(at-vectorBytes))
		m.move(m.shiftRight(start, 1), east.Offset(at))
		m.move(m.or(m.andNot(m.load(past), pastBit), shift(build.VPSLLVQ, m.and(start, wrap))), past)
	}
	build.ADDQ(stride, first.Base)
	build.DECQ(count)
	build.JG(operand.LabelRef("border"))
}
