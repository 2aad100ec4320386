package vga

import (
	"strings"

	"bbdlife/font"
)

// glyphDots is a character cell, a byte to a row.
type glyphDots [16]byte

// String reads the screen back as lines of plain text. It finds the characters
// that lie on the font's grid in one colour on another, and gives a space for
// whatever else is there.
func (g *Graphics) String() string {
	glyphs := map[glyphDots]rune{}
	for code := 255; code >= 0; code-- {
		// Blocks are more likely part of a picture.
		if r := font.Rune(byte(code)); !strings.ContainsRune("█▄▌▐▀■\u00a0", r) {
			var dots glyphDots
			for y := range g.Font.Height {
				dots[y] = g.Font.Row(byte(code), y)
			}
			glyphs[dots] = r
		}
	}
	var text strings.Builder
	for top := 0; top < g.Rect.Dy(); top += g.Font.Height {
		var line []rune
		for left := 0; left < g.Rect.Dx(); left += g.Font.Width {
			line = append(line, g.readCell(left, top, glyphs))
		}
		text.WriteString(strings.TrimRight(string(line), " ") + "\n")
	}
	return text.String()
}

func (g *Graphics) readCell(left, top int, glyphs map[glyphDots]rune) rune {
	var inks [16]glyphDots
	for y := range g.Font.Height {
		for x := range g.Font.Width {
			inks[g.ColorIndexAt(left+x, top+y)&15][y] |= 0x80 >> x
		}
	}
	found := ' '
	for _, dots := range inks {
		// The paper around • is ◘, so let the more ordinary reading win.
		if r := glyphs[dots]; r > ' ' && (found == ' ' || r < found) {
			found = r
		}
	}
	return found
}
