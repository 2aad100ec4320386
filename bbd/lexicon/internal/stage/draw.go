package stage

import (
	"bbdlife/bbd/internal/ui"
	"bbdlife/engine"
)

// The marks on empty ground. They are fixed to the plane, so they slide past a
// ship that the camera follows.
const (
	Dot       = '·'
	Post      = '+'
	postEvery = 8 // cells
)

// Shrink returns how many cells, each way, one block stands for.
func (s *Stage) Shrink() int { return 1 << max(s.camera.scale, 0) }

// Rows draws the stage, in characters.
func (s *Stage) Rows() [][]rune {
	c := s.camera
	shrink := int(max(c.scale, 0))
	corner, size := c.view().Min, c.view().Size()
	left, top, width, height := corner.X>>shrink, corner.Y>>shrink, size.X>>shrink, size.Y>>shrink
	pixels := make([]byte, width*height)
	s.cells().Draw(engine.Viewport{Corner: engine.Pt(left, top), Shrink: shrink, Width: width, Height: height}, pixels)
	alive := func(x, y int) bool { return pixels[y*width+x] != 0 }
	onPost := func(x, y int) bool { return (left+x)%postEvery == 0 && (top+y)%postEvery == 0 }
	travels := c.travels() || c.centre != s.opening.centre

	rows := make([][]rune, c.size.Y)
	for y := range rows {
		for x := range width {
			switch {
			case c.scale != large:
				block := ui.HalfBlock(alive(x, 2*y), alive(x, 2*y+1))
				if block == ' ' && travels && (onPost(x, 2*y) || onPost(x, 2*y+1)) {
					block = Dot
				}
				rows[y] = append(rows[y], block)
			case alive(x, y):
				rows[y] = append(rows[y], '█', '█')
			case travels && onPost(x, y):
				rows[y] = append(rows[y], Post, ' ')
			default:
				rows[y] = append(rows[y], Dot, ' ')
			}
		}
	}
	return rows
}
