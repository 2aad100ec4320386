// Package raster serves the engines that keep cells as rows of bits: it draws
// such rows in a viewport, and finds their bounds.
package raster

import (
	"image"
	"math/bits"

	"bbdlife/engine"
)

// FarBits limits the coordinates of cells: each is less than 2^FarBits from an origin.
const FarBits = 60

const far = 1 << FarBits

// Painter draws cells, given by their distance from an origin.
type Painter struct {
	// Visible holds the cells that the viewport shows.
	Visible image.Rectangle

	pixels []byte
	width  int
	shrink int
	x, y   scale
}

// scale takes a cell to its pixel along one axis.
type scale struct {
	pixel int // that covers the origin
	phase int // how far into that pixel the origin lies
}

// NewPainter clears the pixels of a viewport.
func NewPainter(view engine.Viewport, pixels []byte, origin engine.Point) Painter {
	p := Painter{pixels: pixels[:view.Width*view.Height], width: view.Width, shrink: min(view.Shrink, FarBits+1)}
	clear(p.pixels)
	p.x, p.Visible.Min.X, p.Visible.Max.X = newScale(origin.X, view.Corner.X, view.Width, view.Shrink)
	p.y, p.Visible.Min.Y, p.Visible.Max.Y = newScale(origin.Y, view.Corner.Y, view.Height, view.Shrink)
	return p
}

// newScale also returns the range of cells that are in view.
func newScale(origin, corner engine.Int, pixels, shrink int) (s scale, from, to int) {
	start := func(pixel engine.Int) int { return pixel.Lsh(shrink).Sub(origin).Clamp(-far, far) }
	home := origin.Rsh(shrink)
	s = scale{pixel: home.Sub(corner).Clamp(-2*far, 2*far), phase: -start(home)}
	if next := start(home.Add(engine.NewInt(1))); shrink > FarBits && next < far {
		// Pixels this large are drawn as if 2*far wide, with the one border
		// that is within reach in its true place.
		s.phase = 2*far - next
	}
	return s, start(corner), start(corner.Add(engine.NewInt(pixels)))
}

// Line returns the line of pixels that covers a row of cells.
func (p *Painter) Line(y int) int { return p.y.pixel + (y+p.y.phase)>>p.shrink }

// Comb draws cell (x+i*spacing, y) for each set bit i. The row must be visible.
func (p *Painter) Comb(x, y, spacing int, cells uint64) {
	line := p.pixels[p.Line(y)*p.width:][:p.width]
	for x += p.x.phase; cells != 0; cells &= cells - 1 {
		if column := p.x.pixel + (x+bits.TrailingZeros64(cells)*spacing)>>p.shrink; uint(column) < uint(len(line)) {
			line[column] = 1
		}
	}
}

// Rows draws cell (x+i, y+j) for each set bit i of rows[j].
func (p *Painter) Rows(x, y int, rows []uint64) {
	var merged uint64 // the rows that one line of pixels covers
	within := 1<<p.shrink - 1
	for at, end := max(y, p.Visible.Min.Y), min(y+len(rows), p.Visible.Max.Y); at < end; at++ {
		merged |= rows[at-y]
		if merged == 0 || at+1 < end && (at+1+p.y.phase)&within != 0 {
			continue
		}
		line := p.pixels[p.Line(at)*p.width:][:p.width]
		for left := x + p.x.phase; merged != 0; {
			cell := left + bits.TrailingZeros64(merged)
			if column := p.x.pixel + cell>>p.shrink; uint(column) < uint(len(line)) {
				line[column] = 1
			}
			merged &= ^uint64(0) << uint(cell|within+1-left) // on to the next pixel
		}
	}
}

// Box returns the smallest box round cell (x+i, y+j) for each set bit i of rows[j].
func Box(x, y int, rows []uint64) image.Rectangle {
	for len(rows) > 0 && rows[0] == 0 {
		rows, y = rows[1:], y+1
	}
	for len(rows) > 0 && rows[len(rows)-1] == 0 {
		rows = rows[:len(rows)-1]
	}
	var columns uint64
	for _, row := range rows {
		columns |= row
	}
	return image.Rectangle{Min: image.Pt(x+bits.TrailingZeros64(columns), y), Max: image.Pt(x+bits.Len64(columns), y+len(rows))}
}

// Rect returns a box that was measured from an origin as Universe.Bounds does.
func Rect(box image.Rectangle, origin engine.Point) engine.Rect {
	if box.Empty() {
		return engine.Rect{}
	}
	return engine.Rect{Min: origin.Add(engine.Pt(box.Min.X, box.Min.Y)), Max: origin.Add(engine.Pt(box.Max.X, box.Max.Y))}
}

// Count returns the number of set bits that the words have under a mask.
func Count(words []uint64, mask uint64) (n int) {
	for ; len(words) >= 4; words = words[4:] {
		if (words[0]|words[1]|words[2]|words[3])&mask != 0 {
			n += bits.OnesCount64(words[0]&mask) + bits.OnesCount64(words[1]&mask) +
				bits.OnesCount64(words[2]&mask) + bits.OnesCount64(words[3]&mask)
		}
	}
	for _, word := range words {
		n += bits.OnesCount64(word & mask)
	}
	return n
}
