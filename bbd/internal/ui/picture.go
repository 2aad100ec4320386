package ui

import (
	"image"

	"bbdlife/vga"
)

// Picture is a well that a program paints, pixel by pixel. On text it stays empty.
type Picture struct {
	Width, Height int
	Paint         func(inside *vga.Graphics)
}

// Size implements Control.
func (p *Picture) Size() image.Point { return image.Pt(p.Width, p.Height) }

// Draw implements Control.
func (p *Picture) Draw(c Canvas, area image.Rectangle, _ bool) {
	if graphics, ok := c.(graphicsCanvas); ok {
		inside := graphics.screen.Clip(Pixels(graphics.screen, area))
		inside.Fill(inside.Rect, vga.Black)
		p.Paint(inside)
		c.sink(area)
	}
}
