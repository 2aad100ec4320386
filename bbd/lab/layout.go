package lab

import (
	"image"

	"bbdlife/bbd/internal/ui"
	"bbdlife/bbd/lab/internal/panel"
	"bbdlife/bbd/lab/internal/view"
	"bbdlife/vga"
)

// layout is where the parts of the screen lie, in characters. One that is not
// shown is empty. The menu bar is above them all.
type layout struct {
	caption, field, board, graph, side image.Rectangle
	statusRow, hintRow                 int
}

func (l *Lab) layout() layout {
	size := l.canvas().Size()
	at := layout{statusRow: size.Y - 2, hintRow: size.Y - 1}
	rest := image.Rect(0, 1, size.X, at.statusRow)
	if l.show.side {
		rest.Max.X -= panel.Columns
		at.side = image.Rect(rest.Max.X, rest.Min.Y, size.X, rest.Max.Y)
	}
	fromBottom := func(rows int) image.Rectangle {
		rest.Max.Y -= rows
		return ui.Area(image.Pt(0, rest.Max.Y), rest.Dx(), rows)
	}
	if l.show.graph {
		at.graph = fromBottom(panel.GraphRows)
	}
	if board, shown := l.board(); shown {
		at.board = fromBottom(board.Rows())
	}
	at.caption = ui.Area(rest.Min, rest.Dx(), 1)
	rest.Min.Y++
	at.field = rest
	return at
}

// field returns the part of the screen that shows the cells.
func (l *Lab) field() *vga.Graphics { return l.screen.Clip(ui.Pixels(l.screen, l.layout().field)) }

// arrange suits the screen to the adapter, and the view to the layout.
func (l *Lab) arrange() {
	if tall := l.host.Adapter() == vga.EGA; l.screen == nil || tall != l.view.Tall {
		l.dropGesture()
		l.leaveField()
		l.screen, l.view.Tall = vga.NewGraphics(l.host.Adapter()), tall
		l.screen.SetPalette(view.Palette(l.screen.Adapter))
	}
	l.view.Size = l.field().Rect.Size()
}
