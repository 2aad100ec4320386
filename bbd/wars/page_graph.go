package wars

import (
	"fmt"
	"image"
	"slices"

	"bbdlife/vga/input"
)

// graphPage is the chart on a page of its own.
type graphPage struct{ *program }

var graphRoom = image.Rect(6, 3, 78, 20)

func (p graphPage) commands() []command { return slices.Concat(p.runCommands(), p.ruleCommands(false)) }

func (graphPage) handle(input.Event) {}

func (p graphPage) draw(s screen) {
	g, room := p.game(), graphRoom
	c := chartOf(g)
	s.frame(room, singleLine, "")
	s.drawPicture(view{area: room}, c.plot(smallSize(room)))
	for i := range 5 {
		y := room.Max.Y - 1 - i*(room.Dy()-1)/4
		s.printRight(room.Min.X, y, s.faint, fmt.Sprint(c.top*i/4, "┤"))
	}
	s.print(room.Min.X, room.Max.Y+1, s.faint, fmt.Sprint(c.first))
	s.printRight(room.Max.X, room.Max.Y+1, s.faint, fmt.Sprint(c.last))
	p.drawMessage(s, p.status())
	if g == nil {
		return
	}
	axis := fmt.Sprintf("Generation %d, under %v", g.Generation, g.Settings.Rule())
	for _, change := range g.Changes {
		if change.Generation >= c.first {
			s.print(room.Min.X+c.column(change.Generation, room.Dx()), room.Max.Y, s.key, "▲")
		}
	}
	if len(g.Changes) > 0 {
		axis += "; ▲ marks a change"
	}
	s.printCentred(wholeRow(room.Max.Y+1), s.desk, axis)
	for i, side := range c.sides {
		at := image.Pt(room.Min.X+2+i*room.Dx()/2, room.Min.Y-1)
		legend := fmt.Sprint("Critters ", g.Score.White)
		if g.Settings.War {
			legend = fmt.Sprintf("%v %d (%s)", side, g.Score.Of(side), playerName(p.match.options.level(side)))
		}
		s.print(at.X-1, at.Y, s.sides[side], "    "+legend+" ")
		s.drawSquare(at, ink(side))
	}
}
