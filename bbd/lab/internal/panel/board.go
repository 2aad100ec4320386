package panel

import (
	"fmt"
	"image"

	"bbdlife/bbd/internal/ui"
	"bbdlife/bbd/lab/internal/view"
	"bbdlife/engine"
	"bbdlife/engine/circuit"
	"bbdlife/vga"
)

// Board is a circuit's switches and lamps, under the field, and its labels over it.
type Board struct {
	Circuit *circuit.Circuit
	Layout  engine.Pattern // the cells that labels keep clear of
	Columns int
	Explain bool
}

const (
	longestName     = 8 // characters of an input's or an output's
	explanationRows = 7
)

// terminal is a switch or a lamp, and its place on the board.
type terminal struct {
	text string
	area image.Rectangle // in characters, with two at the end for the value
}

// terminals returns the inputs, and then the outputs.
func (b Board) terminals() []terminal {
	var all []terminal
	at := image.Pt(1, 0)
	add := func(text string) {
		width := ui.Width(text) + 4
		if at.X+width >= b.Columns {
			at = image.Pt(1, at.Y+1)
		}
		all, at.X = append(all, terminal{text, ui.Area(at, width, 1)}), at.X+width+2
	}
	for i, in := range b.Circuit.Inputs {
		add(fmt.Sprintf("%d: %s", (i+1)%10, ui.Cut(in.Name, longestName)))
	}
	for i, out := range b.Circuit.Outputs {
		arrow := ""
		if i == 0 {
			arrow = "──►  "
		}
		add(arrow + ui.Cut(out.Name, longestName))
	}
	return all
}

func (b Board) explanation() []string {
	if !b.Explain || b.Circuit.Explanation == "" {
		return nil
	}
	lines := ui.Wrap(b.Circuit.Explanation, b.Columns-2)
	return lines[:min(len(lines), explanationRows)]
}

func (b Board) terminalRows() int {
	all := b.terminals()
	return all[len(all)-1].area.Max.Y
}

// Rows returns the height of the board, in characters.
func (b Board) Rows() int { return b.terminalRows() + len(b.explanation()) }

// values reads the inputs, and then the outputs, from the cells.
func (b Board) values(p engine.Pattern) (on []bool) {
	for _, in := range b.Circuit.Inputs {
		on = append(on, in.On(p))
	}
	for _, out := range b.Circuit.Outputs {
		on = append(on, out.On(p))
	}
	return on
}

func bit(on bool) string {
	if on {
		return "1"
	}
	return "0"
}

// lamp returns the colours of an input or an output.
func lamp(input, on bool) (ink, paper vga.Color) {
	switch {
	case on && input:
		return vga.Black, vga.LightCyan
	case on:
		return vga.Black, vga.Yellow
	case input:
		return vga.White, vga.Blue
	}
	return vga.White, vga.DarkGray
}

// Draw draws the board from a corner, in characters, and the labels on a field.
func (b Board) Draw(g *vga.Graphics, corner image.Point, field *vga.Graphics, v view.View, p engine.Pattern) {
	c := raised(g, ui.Area(corner, b.Columns, b.Rows()))
	on := b.values(p)
	for i, t := range b.terminals() {
		box := ui.Pixels(g, t.area.Add(corner))
		box.Min.X = g.Print(box.Min, vga.Black, t.text+" ")
		ink, paper := lamp(i < len(b.Circuit.Inputs), on[i])
		g.Fill(box, paper)
		g.Frame(box, vga.DarkGray, vga.DarkGray)
		g.Print(box.Min, ink, " "+bit(on[i]))
	}
	for y, line := range b.explanation() {
		c.Print(corner.Add(image.Pt(1, b.terminalRows()+y)), ui.Plain, line)
	}
	b.drawTags(field, v, on)
}

// SwitchAt returns the input whose switch on the board, or whose label, is under a pixel.
func (b Board) SwitchAt(g *vga.Graphics, corner image.Point, field *vga.Graphics, v view.View, pixel image.Point) (int, bool) {
	for i, t := range b.terminals()[:len(b.Circuit.Inputs)] {
		if pixel.In(ui.Pixels(g, t.area.Add(corner))) {
			return i, true
		}
	}
	for _, t := range b.tags(field, v) {
		if t.Kind == circuit.InputLabel && pixel.In(t.box) {
			return t.terminal, true
		}
	}
	return 0, false
}
