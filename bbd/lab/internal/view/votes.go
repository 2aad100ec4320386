package view

import (
	"image"

	"bbdlife/engine"
	"bbdlife/vga"
)

// colourVotes gives each cell the colour of its count of live neighbours. It
// leaves the cells, with a margin of one, in p.cells.
func (p *Painter) colourVotes(s Scene) {
	port := engine.Viewport{Corner: p.port.Corner.Sub(engine.Pt(1, 1)), Width: p.port.Width + 2, Height: p.port.Height + 2}
	cells := draw(s.Cells, port, &p.cells)
	if s.Grid.Wrap {
		p.wrap(s, port)
	}
	for y := range p.port.Height {
		above, level, below := cells[y*port.Width:], cells[(y+1)*port.Width:], cells[(y+2)*port.Width:]
		column := func(x int) byte { return above[x] + level[x] + below[x] }
		left, middle := column(0), column(1)
		for x := range p.port.Width {
			right := column(x + 2)
			p.colours[y*p.port.Width+x] = byte(VoteColours[left+middle+right-level[x+1]])
			left, middle = middle, right
		}
	}
}

// wrap adds the cells that vote from across the edges of a torus.
func (p *Painter) wrap(s Scene, port engine.Viewport) {
	for i := range 9 {
		across := port
		across.Corner = port.Corner.Add(engine.Pt((i%3-1)*s.Grid.Width, (i/3-1)*s.Grid.Height))
		if across == port {
			continue
		}
		for j, alive := range draw(s.Cells, across, &p.spare) {
			p.cells[j] |= alive
		}
	}
}

// markLiveCells puts a spot on each, where the colours alone would not tell them.
func (p *Painter) markLiveCells(g *vga.Graphics, v View) {
	if v.zoom < ruledZoom {
		return
	}
	first := v.Pixels(Cell(p.port.Corner)).Add(g.Rect.Min)
	margin := first.Size().Div(3) // inside the grid lines, which take the first row and column
	spot := image.Rectangle{first.Min.Add(image.Pt(1, 1)).Add(margin), first.Max.Sub(margin)}
	for y := range p.port.Height {
		for x, alive := range p.cells[(y+1)*(p.port.Width+2)+1:][:p.port.Width] {
			colour := vga.Color(p.colours[y*p.port.Width+x])
			if alive == 0 || colour == beyond {
				continue
			}
			ink := vga.Black
			if colour == Dead || colour == selected || colour == vga.Blue {
				ink = vga.White
			}
			g.Fill(spot.Add(image.Pt(x*first.Dx(), y*first.Dy())), ink)
		}
	}
}
