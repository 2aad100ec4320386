package vga

import (
	"image"

	"bbdlife/font"
)

// Graphics is a 16-colour framebuffer: 640 x 350 on an EGA, and 640 x 480 on a
// VGA. Both fill a 4:3 picture. What is drawn outside Rect is dropped.
type Graphics struct {
	*image.Paletted
	Adapter Adapter // EGA or VGA
	Font    font.Font
}

// NewGraphics returns a black screen with the standard palette. An adapter that
// has no such mode gets the VGA's.
func NewGraphics(a Adapter) *Graphics {
	g := &Graphics{image.NewPaletted(image.Rect(0, 0, 640, 480), nil), VGA, font.VGA8x16}
	if a == EGA {
		g = &Graphics{image.NewPaletted(image.Rect(0, 0, 640, 350), nil), EGA, font.EGA8x14}
	}
	g.SetPalette(StandardPalette())
	return g
}

// PointerSize implements Screen.
func (g *Graphics) PointerSize() image.Point { return g.Rect.Size() }

// SetPalette loads the nearest colours that the adapter has.
func (g *Graphics) SetPalette(p Palette) { g.Palette = g.Adapter.colors(p) }

// Clip returns a view of the same memory in which drawing stays inside area.
func (g *Graphics) Clip(area image.Rectangle) *Graphics {
	return &Graphics{g.SubImage(area).(*image.Paletted), g.Adapter, g.Font}
}

// Fill paints an area.
func (g *Graphics) Fill(area image.Rectangle, c Color) {
	area = area.Intersect(g.Rect)
	if area.Empty() {
		return
	}
	first := g.Pix[g.PixOffset(area.Min.X, area.Min.Y):][:area.Dx()]
	for x := range first {
		first[x] = byte(c)
	}
	for y := area.Min.Y + 1; y < area.Max.Y; y++ {
		copy(g.Pix[g.PixOffset(area.Min.X, y):], first)
	}
}

// Frame draws the outermost pixels of an area. Two colours make it a bevel.
func (g *Graphics) Frame(area image.Rectangle, topLeft, bottomRight Color) {
	a, b := area.Min, area.Max
	g.Fill(image.Rect(a.X, a.Y, b.X, a.Y+1), topLeft)
	g.Fill(image.Rect(a.X, a.Y, a.X+1, b.Y), topLeft)
	g.Fill(image.Rect(a.X, b.Y-1, b.X, b.Y), bottomRight)
	g.Fill(image.Rect(b.X-1, a.Y, b.X, b.Y), bottomRight)
}

// Print draws one line of text over what is there, with its top-left corner at
// the given pixel, and returns the x after it.
func (g *Graphics) Print(at image.Point, c Color, text string) int {
	for _, r := range text {
		code := font.Code(r)
		for y := range g.Font.Height {
			for x, dots := at.X, g.Font.Row(code, y); dots != 0; x, dots = x+1, dots<<1 {
				if dots&0x80 != 0 {
					g.SetColorIndex(x, at.Y+y, byte(c))
				}
			}
		}
		at.X += g.Font.Width
	}
	return at.X
}
