package vga

import (
	"image"
	"strings"

	"bbdlife/font"
)

// The size of text memory.
const (
	Columns = 80
	Rows    = 25
)

// Screen is video memory: a *Text or a *Graphics.
type Screen interface {
	// PointerSize is the screen's size in the units that the mouse reports:
	// pixels for graphics, and columns and half rows for text.
	PointerSize() image.Point
	// String returns what can be read on the screen, as plain text.
	String() string
}

// Attr is a character's attribute byte: foreground in bits 0-3, background in
// bits 4-6, and Blink.
type Attr uint8

// Blink makes a character flash.
const Blink Attr = 0x80

// On returns the attribute of c on a background, which has no bright form.
func (c Color) On(background Color) Attr { return Attr(c) | Attr(background&7)<<4 }

// Foreground returns the colour of the character.
func (a Attr) Foreground() Color { return Color(a & 15) }

// Background returns the colour behind it.
func (a Attr) Background() Color { return Color(a >> 4 & 7) }

// Cell is one character of text memory.
type Cell struct {
	Code byte // in code page 437
	Attr Attr
}

// Text is 80 x 25 text memory and the hardware cursor. Columns and rows count
// from 0, and what is written off the screen is dropped.
type Text struct {
	Cells      [Rows][Columns]Cell
	Cursor     image.Point
	ShowCursor bool
	// Palette, if set, replaces the standard colours on an EGA or a VGA.
	Palette *Palette
}

// PointerSize implements Screen.
func (*Text) PointerSize() image.Point { return image.Pt(Columns, 2*Rows) }

// Clear fills the screen with spaces and hides the cursor.
func (t *Text) Clear(attr Attr) {
	t.Fill(image.Rect(0, 0, Columns, Rows), Cell{' ', attr})
	t.ShowCursor = false
}

// Fill sets every cell of an area.
func (t *Text) Fill(area image.Rectangle, cell Cell) {
	area = area.Intersect(image.Rect(0, 0, Columns, Rows))
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			t.Cells[y][x] = cell
		}
	}
}

// Print writes one line of text, and returns the column after it.
func (t *Text) Print(column, row int, attr Attr, text string) int {
	for _, r := range text {
		if uint(column) < Columns && uint(row) < Rows {
			t.Cells[row][column] = Cell{font.Code(r), attr}
		}
		column++
	}
	return column
}

// Bytes returns the 4,000 bytes that the PC holds at B800:0000.
func (t *Text) Bytes() []byte {
	memory := make([]byte, 0, 2*Columns*Rows)
	for y := range t.Cells {
		for _, cell := range t.Cells[y] {
			memory = append(memory, cell.Code, byte(cell.Attr))
		}
	}
	return memory
}

// UpperHalf is the block character whose two colours show two squares, one above the other.
const UpperHalf = 0xDF

// String returns the screen as 25 lines of plain text. Having no colours, it
// shows each half of an UpperHalf as lit unless that half is black.
func (t *Text) String() string {
	var text strings.Builder
	for y := range t.Cells {
		var line [Columns]rune
		for x, cell := range t.Cells[y] {
			line[x] = font.Rune(cell.Code)
			if cell.Code == UpperHalf {
				line[x] = []rune(" ▀▄█")[min(cell.Attr.Foreground(), 1)+2*min(cell.Attr.Background(), 1)]
			}
		}
		text.WriteString(strings.TrimRight(string(line[:]), " ") + "\n")
	}
	return text.String()
}
