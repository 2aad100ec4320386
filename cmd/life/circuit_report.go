package main

import (
	"fmt"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"bbdlife/engine"
	"bbdlife/engine/circuit"
)

// circuitReport is what life circuit prints. The pattern's corner is (0, 0).
type circuitReport struct {
	Generation int            `json:"generation"`
	Width      engine.Int     `json:"width"`
	Height     engine.Int     `json:"height"`
	Inputs     []inputReport  `json:"inputs"`
	Outputs    []outputReport `json:"outputs"`
	Table      []rowReport    `json:"table,omitempty"`
}

type inputReport struct {
	Name  string `json:"name"`
	Value int    `json:"value"`
}

type outputReport struct {
	Name  string      `json:"name"`
	Probe probeReport `json:"probe"`
}

type probeReport struct {
	X      engine.Int `json:"x"`
	Y      engine.Int `json:"y"`
	Width  engine.Int `json:"width"`
	Height engine.Int `json:"height"`
}

type rowReport struct {
	Inputs  []int `json:"inputs"`
	Outputs []int `json:"outputs"`
}

func newCircuitReport(machine *circuit.Circuit, setting []bool) circuitReport {
	bounds := machine.Pattern(setting).Bounds()
	r := circuitReport{Generation: machine.Settle, Width: bounds.Width(), Height: bounds.Height(), Inputs: []inputReport{}}
	for i, value := range binaryDigits(setting) {
		r.Inputs = append(r.Inputs, inputReport{machine.Inputs[i].Name, value})
	}
	for _, output := range machine.Outputs {
		box := output.Probe
		r.Outputs = append(r.Outputs, outputReport{output.Name, probeReport{box.Min.X, box.Min.Y, box.Width(), box.Height()}})
	}
	return r
}

func (r *circuitReport) addTable(rows []circuit.Row) {
	for _, row := range rows {
		r.Table = append(r.Table, rowReport{binaryDigits(row.Inputs), binaryDigits(row.Outputs)})
	}
}

func binaryDigits(values []bool) []int {
	digits := make([]int, len(values))
	for i, value := range values {
		if value {
			digits[i] = 1
		}
	}
	return digits
}

func (r *circuitReport) text() string {
	var text strings.Builder
	fmt.Fprintf(&text, "Size        %v x %v\nSettles by  generation %d\n", r.Width, r.Height, r.Generation)
	for _, input := range r.Inputs {
		fmt.Fprintf(&text, "Input       %s = %d\n", input.Name, input.Value)
	}
	for _, output := range r.Outputs {
		box := output.Probe
		fmt.Fprintf(&text, "Output      %s, in the box %v x %v at (%v, %v)\n", output.Name, box.Width, box.Height, box.X, box.Y)
	}
	return text.String()
}

// tableText has each digit under the start of its name, and a bar before the outputs.
func (r *circuitReport) tableText() string {
	var heading []string
	for _, input := range r.Inputs {
		heading = append(heading, input.Name)
	}
	heading = append(heading, "|")
	for _, output := range r.Outputs {
		heading = append(heading, output.Name)
	}
	lines := []string{strings.Join(heading, " ")}
	for _, row := range r.Table {
		var line strings.Builder
		for i, name := range heading {
			cell := name
			if bar := len(row.Inputs); i < bar {
				cell = fmt.Sprint(row.Inputs[i])
			} else if i > bar {
				cell = fmt.Sprint(row.Outputs[i-bar-1])
			}
			line.WriteString(cell + strings.Repeat(" ", terminalWidth(name)))
		}
		lines = append(lines, strings.TrimSpace(line.String()))
	}
	return strings.Join(lines, "\n") + "\n"
}

// pointAt shows the part of a text around a character, with a caret under it.
func pointAt(text string, offset int) string {
	const context, indent = 50, "  "
	runes := []rune(strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) {
			return ' '
		}
		return r
	}, text))
	before, rest := string(runes[max(0, offset-context):offset]), string(runes[offset:min(len(runes), offset+context/2)])
	if offset > context {
		before = "..." + before
	}
	if offset+context/2 < len(runes) {
		rest += "..."
	}
	return indent + before + rest + "\n" + indent + strings.Repeat(" ", terminalWidth(before)) + "^"
}

// terminalWidth returns the columns that a text takes.
func terminalWidth(text string) (columns int) {
	for _, r := range printable(text) {
		switch kind := width.LookupRune(r).Kind(); {
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			columns += 2
		case !unicode.In(r, unicode.Mn, unicode.Cf):
			columns++
		}
	}
	return columns
}
