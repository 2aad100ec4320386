package ui

import (
	"image"

	"bbdlife/vga/input"
)

// wheelLines is how far one notch of the wheel scrolls.
const wheelLines = 3

// Scroll is a position in a run of lines, with a bar in the last column of its area.
type Scroll struct {
	Top      int // the first line shown
	dragging bool
}

func barOf(area image.Rectangle) image.Rectangle {
	area.Min.X = area.Max.X - 1
	return area
}

// To scrolls to the given line, or as near to it as the lines allow.
func (s *Scroll) To(top, lines, page int) { s.Top = max(min(top, lines-page), 0) }

// Reveal scrolls as little as will show a line.
func (s *Scroll) Reveal(line, lines, page int) { s.To(min(max(s.Top, line-page+1), line), lines, page) }

// thumb returns the row of the bar, between its two arrows, that marks the position.
func (s *Scroll) thumb(lines, page int) int {
	return 1 + min(s.Top*(page-3)/max(lines-page, 1), page-3)
}

// DrawBar draws the scroll bar.
func (s *Scroll) DrawBar(c Canvas, area image.Rectangle, lines int) {
	c.scrollBar(barOf(area), s.thumb(lines, area.Dy()))
}

// Handle takes the cursor keys, the wheel, and the mouse on the bar.
func (s *Scroll) Handle(e input.Event, area image.Rectangle, lines int) bool {
	page := area.Dy()
	if mouse, ok := e.(input.Mouse); ok {
		return s.point(mouse, area, lines)
	}
	by, moves := travel(chordOf(e), lines, page)
	s.To(s.Top+by, lines, page)
	return moves
}

// travel returns how many lines a cursor key moves by.
func travel(chord input.Chord, lines, page int) (by int, moves bool) {
	by, moves = map[input.Chord]int{
		input.Up: -1, input.Down: 1,
		input.PgUp: -max(page-1, 1), input.PgDn: max(page-1, 1),
		input.Home: -lines, input.End: lines,
	}[chord]
	return by, moves
}

func (s *Scroll) point(mouse input.Mouse, area image.Rectangle, lines int) bool {
	page, row := area.Dy(), mouse.At.Y-area.Min.Y
	_, onBar := clickIn(mouse, barOf(area))
	s.dragging = onBar && row > 0 && row < page-1 || s.dragging && mouse.Action == input.Move && mouse.Button == input.LeftButton
	switch {
	case s.dragging:
		track := max(page-3, 1)
		s.To(((row-1)*(lines-page)+track-1)/track, lines, page)
	case onBar && row == 0:
		s.To(s.Top-1, lines, page)
	case onBar:
		s.To(s.Top+1, lines, page)
	case mouse.Action == input.Wheel:
		s.To(s.Top-mouse.Turn*wheelLines, lines, page)
	default:
		return false
	}
	return true
}

// Pager is text to read, too long for its area.
type Pager struct {
	Lines         []string
	Width, Height int
	// Lead, if set, returns how many of a line's first characters are picked out.
	Lead func(line string) int
	Scroll
}

// Size implements Control.
func (p *Pager) Size() image.Point { return image.Pt(p.Width, p.Height) }

// Draw implements Control.
func (p *Pager) Draw(c Canvas, area image.Rectangle, _ bool) {
	p.To(p.Top, len(p.Lines), area.Dy())
	for y := 0; y < area.Dy() && p.Top+y < len(p.Lines); y++ {
		at, line := area.Min.Add(image.Pt(0, y)), Cut(p.Lines[p.Top+y], area.Dx()-1)
		c.Print(at, Plain, line)
		if p.Lead != nil {
			c.Print(at, Hot, string([]rune(line)[:min(p.Lead(line), Width(line))]))
		}
	}
	if len(p.Lines) > area.Dy() {
		p.DrawBar(c, area, len(p.Lines))
	}
}

// Handle implements Interactive.
func (p *Pager) Handle(e input.Event, area image.Rectangle) bool {
	return p.Scroll.Handle(e, area, len(p.Lines))
}
