package lab

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"

	"bbdlife/bbd"
	"bbdlife/bbd/internal/ui"
	"bbdlife/bbd/lab/internal/dialog"
	"bbdlife/bbd/lab/internal/document"
	"bbdlife/bbd/lab/internal/figure"
	"bbdlife/bbd/lab/internal/panel"
	"bbdlife/bbd/lab/internal/stepper"
	"bbdlife/engine"
	"bbdlife/engine/circuit"
	"bbdlife/engine/format"
	"bbdlife/vga/input"
)

var demonstrations = sync.OnceValue(circuit.Demonstrations)

// demonstrationLabels are those of circuit.Demonstrations, in order. They stand
// here so that a look at the menus need not lay the circuits out.
var demonstrationLabels = []string{
	"&NOT gate", "&AND gate", "&OR gate", "&Reflector", "&Duplicator", "&Crossing", "&Set-reset latch", "&Half adder", "&Full adder",
}

func (l *Lab) circuitsMenu() []ui.Item {
	var items []ui.Item
	for i, label := range demonstrationLabels {
		items = append(items, ui.Item{Label: label, Do: func() { l.openCircuit(func() *circuit.Circuit { return demonstrations()[i] }) }})
	}
	return append(items,
		ui.Item{Label: "&Expression...", Key: 'e', Do: l.askExpression},
		ui.Item{},
		toggle("Show the e&xplanation", 0, &l.show.explanation),
	)
}

func (l *Lab) askExpression() {
	field := ui.NewField(62, l.expression)
	field.Clipboard = l.host.Clipboard
	const advice = "One output:   a & !b | c\nTwo outputs:  s = a ^ b; c = a & b\n" +
		"! is not, & is and, ^ is xor and | is or, in that order."
	l.open(dialog.Line("Build a circuit", advice, field, func(text string) error {
		l.expression = text
		built, err := circuit.Compile(text)
		if fault, ok := errors.AsType[*circuit.SyntaxError](err); ok {
			field.Point(fault.Offset)
			return fmt.Errorf("at character %d, where the cursor is: %s", fault.Offset+1, fault.Reason)
		}
		if err == nil {
			l.openCircuit(func() *circuit.Circuit { return built })
		}
		return err
	}))
}

// displaysToSettle is about how long an answer takes to come, at the speed that a circuit starts with.
const displaysToSettle = 128

func (l *Lab) openCircuit(build func() *circuit.Circuit) {
	var built *circuit.Circuit
	l.pauseThen(func() {
		l.fetch("Laying the circuit out", "Cannot build the circuit", func(context.Context, func(bbd.Progress)) (format.File, error) {
			built = build()
			return format.File{Pattern: built.Pattern(nil)}, nil
		}, func(file format.File) {
			l.show.follow = false
			l.replace("opening of the circuit", file.Pattern, document.Source{Name: strings.TrimSpace(built.Title), Circuit: built, Layout: file.Pattern})
			stride := stepper.Speed{Stride: engine.NewInt(built.Settle / displaysToSettle), Delay: stepper.Normal().Delay}.Halved()
			l.stepper.SetSpeed(stride)
		})
	})
}

// board returns the switches and lamps of the document's circuit, if it is one.
func (l *Lab) board() (panel.Board, bool) {
	board := panel.Board{Circuit: l.doc.Source().Circuit, Layout: l.doc.Source().Layout,
		Columns: l.canvas().Size().X, Explain: l.show.explanation && !l.show.graph}
	if l.show.side {
		board.Columns -= panel.Columns
	}
	return board, board.Circuit != nil
}

// clickSwitch flips the input under a click, on the board or in the field, if there is one.
func (l *Lab) clickSwitch(mouse input.Mouse) bool {
	board, shown := l.board()
	if !shown || mouse.Mods != 0 || l.pointer.mouse && (l.sprite != nil || l.tool == selectTool) {
		return false
	}
	index, hit := board.SwitchAt(l.screen, l.layout().board.Min, l.field(), l.view, mouse.At)
	for i, in := range board.Circuit.Inputs {
		if !hit && l.pointer.mouse && in.Box.Contains(l.cursor()) {
			index, hit = i, true
		}
	}
	if hit {
		l.flipInput(index)
	}
	return hit
}

func (l *Lab) flipInput(index int) {
	l.stepper.AtRest(func() {
		c := l.doc.Source().Circuit
		if c == nil || index >= len(c.Inputs) {
			l.note = "The circuit has no such input."
			return
		}
		p := c.Inputs[index].Flip(l.doc.Pattern())
		if err := p.Check(); err != nil {
			l.complain("Cannot flip the input", err)
			return
		}
		l.doc.Adjust("switch", p)
		state := map[bool]string{false: "0", true: "1"}[c.Inputs[index].On(p)]
		l.note = fmt.Sprintf("%s is %s. The lamps are right within %s.", ui.Cut(c.Inputs[index].Name, 20), state, figure.Of(engine.NewInt(c.Settle), "generation"))
	})
}
