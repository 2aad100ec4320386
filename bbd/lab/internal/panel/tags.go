package panel

import (
	"image"
	"math"
	"slices"

	"bbdlife/bbd/internal/ui"
	"bbdlife/bbd/lab/internal/view"
	"bbdlife/engine"
	"bbdlife/engine/circuit"
	"bbdlife/vga"
)

// tag is a label of a circuit, and where it lies on the screen.
type tag struct {
	circuit.Label
	terminal int         // its index among the inputs and outputs, or -1
	at       image.Point // of the thing named
	box      image.Rectangle
}

func (b Board) drawTags(field *vga.Graphics, v view.View, on []bool) {
	for _, out := range b.Circuit.Outputs {
		view.Outline(field, v, out.Probe, vga.Yellow, vga.Black)
	}
	tags := b.tags(field, v)
	for _, t := range tags {
		for at := range ui.Stroke(t.at, t.box.Min.Add(t.box.Max).Div(2)) {
			if field.ColorIndexAt(at.X, at.Y) == byte(view.Dead) {
				field.SetColorIndex(at.X, at.Y, byte(vga.DarkGray))
			}
		}
	}
	for _, t := range tags {
		ink, paper := vga.White, vga.Black
		if t.terminal >= 0 {
			ink, paper = lamp(t.Kind == circuit.InputLabel, on[t.terminal])
			t.Text += "=" + bit(on[t.terminal])
		}
		if field.Fill(t.box, paper); t.Kind == circuit.WireLabel {
			ink = vga.LightGray
		} else {
			field.Frame(t.box, vga.LightGray, vga.DarkGray)
		}
		field.Print(t.box.Min.Add(image.Pt(3, 0)), ink, t.Text)
	}
}

// tags places the labels that are in view. Where there is no room for all, those
// of inputs and outputs come first, and then those of gates.
func (b Board) tags(field *vga.Graphics, v view.View) []tag {
	p := placer{field: field.Rect, view: v, port: v.Viewport()}
	p.cells = make([]byte, p.port.Width*p.port.Height)
	b.Layout.Draw(p.port, p.cells)
	terminals := 0
	for _, kind := range []circuit.LabelKind{circuit.InputLabel, circuit.OutputLabel, circuit.GateLabel, circuit.WireLabel} {
		for _, label := range b.Circuit.Labels {
			if label.Kind != kind {
				continue
			}
			t, extra := tag{Label: label, terminal: -1, at: v.Pixels(view.Cell(label.At)).Min.Add(field.Rect.Min)}, 0
			if kind == circuit.InputLabel || kind == circuit.OutputLabel {
				t.Text, t.terminal, extra = ui.Cut(t.Text, longestName), terminals, len("=0")
				terminals++
			}
			if t.at.In(field.Rect) {
				p.place(t, image.Pt((ui.Width(t.Text)+extra)*field.Font.Width+5, field.Font.Height))
			}
		}
	}
	return p.placed
}

type placer struct {
	field  image.Rectangle
	view   view.View
	port   engine.Viewport
	cells  []byte
	placed []tag
}

// sides are where a label may stand from the thing that it names, the best first.
var sides = []image.Point{{1, 0}, {-1, 0}, {0, -1}, {0, 1}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}}

// place puts a tag on no other, and as near as it can while hiding the fewest cells.
func (p *placer) place(t tag, size image.Point) {
	const rings, ringGap, ringCost = 3, 14, 4
	least, near := math.MaxInt, p.view.Pixels(engine.Box(0, 0, 6, 1)).Dx()+3
	for ring := 0; ring < rings && least > ring*ringCost; ring++ {
		reach := size.Div(2).Add(image.Pt(1, 1).Mul(near + ring*ringGap))
		for _, side := range sides {
			box := ui.Area(t.at.Add(image.Pt(side.X*reach.X, side.Y*reach.Y)).Sub(size.Div(2)), size.X, size.Y)
			if !box.In(p.field) || slices.ContainsFunc(p.placed, func(other tag) bool { return other.box.Overlaps(box.Inset(-1)) }) {
				continue
			}
			if cost := ring*ringCost + p.hidden(box); cost < least {
				least, t.box = cost, box
			}
		}
	}
	if !t.box.Empty() {
		p.placed = append(p.placed, t)
	}
}

// hidden counts the live cells under some pixels.
func (p *placer) hidden(box image.Rectangle) (count int) {
	inPort := func(pixel image.Point) image.Point {
		cell := p.view.CellAt(pixel.Sub(p.field.Min))
		return image.Pt(cell.X.Rsh(p.port.Shrink).Sub(p.port.Corner.X).Int(), cell.Y.Rsh(p.port.Shrink).Sub(p.port.Corner.Y).Int())
	}
	first, last := inPort(box.Min), inPort(box.Max.Sub(image.Pt(1, 1)))
	for y := first.Y; y <= last.Y; y++ {
		for _, alive := range p.cells[y*p.port.Width:][first.X : last.X+1] {
			count += int(alive)
		}
	}
	return count
}
