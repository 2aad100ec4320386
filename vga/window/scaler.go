package window

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"slices"
)

// A scaler stretches a 16-colour picture to any size, as 0xFFRRGGBB pixels.
//
// Each pixel gets the mean of the dots under it. Dots thus stay sharp and of
// even width, and only a pixel that straddles two of them is a blend: the same
// as enlarging by a whole number and then shrinking smoothly. Only the lines
// that have changed are drawn again, which keeps a blinking cursor nearly free.
type scaler struct {
	scanlines bool

	pixels []uint32
	size   image.Point

	last          image.Paletted
	colors        [256]uint32
	pairs         [256][2]uint32 // the colours of two dots, of four bits each
	columns, rows []span
	lines         []uint32 // each line of the picture, stretched across
}

// span is the one or two dots under a pixel, and the share of each, out of 256.
type span struct {
	first, second           int32
	firstShare, secondShare uint32
}

// spans covers dots with pixels. With gaps, the last part of every dot is dimmed.
func spans(dots, pixels int, gaps bool) []span {
	// light is how much of it lies before a place, in dots.
	light := func(at float64) float64 {
		whole := float64(int(at))
		if !gaps {
			return at
		}
		const beam, glow = 0.6, 0.35
		return whole*(beam+glow*(1-beam)) + min(at-whole, beam) + glow*max(at-whole-beam, 0)
	}
	all := make([]span, pixels)
	step := float64(dots) / float64(pixels)
	for i := range all {
		from, to := float64(i*dots)/float64(pixels), float64((i+1)*dots)/float64(pixels)
		first := int(from)
		border := min(float64(first+1), to)
		share := func(to float64) uint32 { return uint32((light(to)-light(from))/step*256 + 0.5) }
		all[i] = span{int32(first), int32(min(first+1, dots-1)), share(border), share(to) - share(border)}
	}
	return all
}

func (s span) blend(a, b uint32) uint32 {
	const redBlue, green = 0xFF00FF, 0x00FF00
	return 0xFF000000 |
		(a&redBlue*s.firstShare+b&redBlue*s.secondShare)>>8&redBlue |
		(a&green*s.firstShare+b&green*s.secondShare)>>8&green
}

// scale brings pixels up to date, and returns the rows of them that changed.
func (s *scaler) scale(picture *image.Paletted, size image.Point) (top, bottom int) {
	dots := picture.Rect.Size()
	anew := size != s.size || picture.Rect != s.last.Rect || !slices.Equal(picture.Palette, s.last.Palette)
	if anew {
		s.prepare(picture, size)
	}
	changed := make([]bool, dots.Y)
	for y := range changed {
		line, last := picture.Pix[y*picture.Stride:][:dots.X], s.last.Pix[y*dots.X:][:dots.X]
		if changed[y] = anew || !bytes.Equal(line, last); changed[y] {
			copy(last, line)
			s.stretch(y)
		}
	}
	top = size.Y
	for y, row := range s.rows {
		if changed[row.first] || row.secondShare > 0 && changed[row.second] {
			if !s.sameLines() {
				s.mix(y, row)
			}
			top, bottom = min(top, y), y+1
		}
	}
	return min(top, bottom), bottom
}

func (s *scaler) prepare(picture *image.Paletted, size image.Point) {
	dots := picture.Rect.Size()
	s.size, s.last = size, *image.NewPaletted(picture.Rect, slices.Clone(picture.Palette))
	s.columns, s.rows = spans(dots.X, size.X, false), spans(dots.Y, size.Y, s.scanlines)
	s.pixels = slices.Grow(s.pixels[:0], size.X*size.Y)[:size.X*size.Y]
	s.lines = slices.Grow(s.lines[:0], size.X*dots.Y)[:size.X*dots.Y]
	for i, c := range picture.Palette {
		rgb := color.RGBAModel.Convert(c).(color.RGBA)
		s.colors[i] = 0xFF000000 | uint32(rgb.R)<<16 | uint32(rgb.G)<<8 | uint32(rgb.B)
	}
	for i := range s.pairs {
		s.pairs[i] = [2]uint32{s.colors[i&15], s.colors[i>>4]}
	}
}

// sameLines reports whether each line of the picture is just one row of pixels.
func (s *scaler) sameLines() bool { return s.size.Y == s.last.Rect.Dy() && !s.scanlines }

func (s *scaler) line(y int32) []uint32 {
	if s.sameLines() {
		return s.pixels[int(y)*s.size.X:][:s.size.X]
	}
	return s.lines[int(y)*s.size.X:][:s.size.X]
}

func (s *scaler) stretch(y int) {
	width := s.last.Stride
	dots, out := s.last.Pix[y*width:][:width], s.line(int32(y))
	switch {
	case y > 0 && bytes.Equal(dots, s.last.Pix[(y-1)*width:][:width]):
		copy(out, s.line(int32(y-1)))
	case len(out) == width && width%8 == 0:
		s.expand(out, dots)
	default:
		for x, column := range s.columns {
			a, b := dots[column.first], dots[column.second]
			if out[x] = s.colors[a]; a != b && column.secondShare > 0 {
				out[x] = column.blend(s.colors[a], s.colors[b])
			}
		}
	}
}

// expand looks the dots up two at a time. There must be a multiple of eight.
func (s *scaler) expand(out []uint32, dots []byte) {
	pairs := &s.pairs
	for i := 0; i+8 <= len(dots); i += 8 {
		eight, to := binary.LittleEndian.Uint64(dots[i:i+8]), (*[8]uint32)(out[i:i+8])
		eight |= eight >> 4
		*(*[2]uint32)(to[0:]) = pairs[byte(eight)]
		*(*[2]uint32)(to[2:]) = pairs[byte(eight>>16)]
		*(*[2]uint32)(to[4:]) = pairs[byte(eight>>32)]
		*(*[2]uint32)(to[6:]) = pairs[byte(eight>>48)]
	}
}

func (s *scaler) mix(y int, row span) {
	out, first, second := s.pixels[y*s.size.X:][:s.size.X], s.line(row.first), s.line(row.second)
	if row.firstShare == 256 {
		copy(out, first)
		return
	}
	for x := range out {
		out[x] = row.blend(first[x], second[x])
	}
}
