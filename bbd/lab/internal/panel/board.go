package panel

import (
	"fmt"
	"image"
	"slices"

	"bbdlife/bbd/internal/ui"
	"bbdlife/bbd/lab/internal/view"
	"bbdlife/engine"
	"bbdlife/engine/circuit"
	"bbdlife/vga"
)

// Board is a circuit's switches and lamps, under the field, and its labels over it.
type Board struct {
	Circuit *circuit.Circuit
	Columns int
	Explain bool
}

const (
	longestName     = 6 // characters of an input's or an output's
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
	if len(lines) > explanationRows {
		lines = lines[:explanationRows]
		lines[explanationRows-1] = ui.Cut(lines[explanationRows-1]+"   ", ui.Width(lines[explanationRows-1]))
	}
	return lines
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
		g.Frame(box, vga.Black, vga.White)
		g.Print(box.Min, ink, " "+bit(on[i]))
	}
	for y, line := range b.explanation() {
		c.Print(corner.Add(image.Pt(1, b.terminalRows()+y)), ui.Plain, line)
	}
	for _, out := range b.Circuit.Outputs {
		view.Outline(field, v, out.Probe, vga.Yellow, vga.Black)
	}
	for _, t := range b.tags(field, v) {
		ink, paper := vga.LightGray, vga.Black
		if t.Kind == circuit.GateLabel {
			ink = vga.White
		}
		if t.terminal >= 0 {
			ink, paper = lamp(t.Kind == circuit.InputLabel, on[t.terminal])
			t.Text += "=" + bit(on[t.terminal])
		}
		field.Fill(t.box, paper)
		if t.Kind != circuit.WireLabel {
			field.Frame(t.box, vga.LightGray, vga.DarkGray)
		}
		field.Print(t.box.Min.Add(image.Pt(3, 0)), ink, t.Text)
	}
}

// tag is a label, and where it lies on the screen.
type tag struct {
	circuit.Label
	terminal int // its index among the inputs and outputs, or -1
	box      image.Rectangle
}

// tags places the labels that are in view. Where they would overlap, those of
// inputs and outputs come first, and then those of gates.
func (b Board) tags(field *vga.Graphics, v view.View) []tag {
	var placed []tag
	terminals := 0
	for _, kind := range []circuit.LabelKind{circuit.InputLabel, circuit.OutputLabel, circuit.GateLabel, circuit.WireLabel} {
		for _, label := range b.Circuit.Labels {
			if label.Kind != kind {
				continue
			}
			t, width := tag{Label: label, terminal: -1}, 0
			if kind == circuit.InputLabel || kind == circuit.OutputLabel {
				t.Text, t.terminal, terminals, width = ui.Cut(t.Text, longestName), terminals, terminals+1, len("=0")
			}
			size := image.Pt((width+ui.Width(t.Text))*field.Font.Width+5, field.Font.Height)
			at := v.Pixels(view.Cell(label.At)).Min.Add(field.Rect.Min)
			// A label stands above what it names, so as not to hide it.
			lift := v.Pixels(engine.Box(0, 0, 1, 8)).Dy() + size.Y
			t.box = ui.Area(at.Sub(image.Pt(size.X/2, lift)), size.X, size.Y)
			t.box = t.box.Sub(view.Overhang(t.box, field.Rect))
			if at.In(field.Rect) && !slices.ContainsFunc(placed, func(other tag) bool { return other.box.Overlaps(t.box) }) {
				placed = append(placed, t)
			}
		}
	}
	return placed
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
