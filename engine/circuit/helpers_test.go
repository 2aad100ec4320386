package circuit_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"bbdlife/engine"
	"bbdlife/engine/auto"
	"bbdlife/engine/circuit"
)

// cycle is the period of every settled circuit.
const cycle = 60

func compile(t testing.TB, expression string) *circuit.Circuit {
	t.Helper()
	c, err := circuit.Compile(expression)
	if err != nil {
		t.Fatalf("%s: %v", expression, err)
	}
	return c
}

func demonstration(t testing.TB, title string) *circuit.Circuit {
	t.Helper()
	all := circuit.Demonstrations()
	i := slices.IndexFunc(all, func(c *circuit.Circuit) bool { return c.Title == title })
	if i < 0 {
		t.Fatalf("there is no demonstration %q", title)
	}
	return all[i]
}

func start(t testing.TB, p engine.Pattern) engine.Universe {
	t.Helper()
	kind := auto.Tiled
	if p.Population().Int() > 5000 {
		kind = auto.Hashlife
	}
	universe, err := auto.New(kind, p, engine.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return universe
}

func step(t testing.TB, universe engine.Universe, generations int) engine.Pattern {
	t.Helper()
	if err := universe.Step(t.Context(), engine.NewInt(generations)); err != nil {
		t.Fatal(err)
	}
	return universe.Pattern()
}

func after(t testing.TB, p engine.Pattern, generations int) engine.Pattern {
	t.Helper()
	return step(t, start(t, p), generations)
}

// settings returns every setting of a circuit's inputs.
func settings(c *circuit.Circuit) [][]bool {
	all := make([][]bool, 1<<len(c.Inputs))
	for row := range all {
		for i := range c.Inputs {
			all[row] = append(all[row], row>>i&1 == 1)
		}
	}
	return all
}

// wantOutputs checks that, c.Settle generations after p, the probes show want in
// every generation of a cycle, and that the cells come to repeat: so nothing has
// escaped, and they show it for ever.
func wantOutputs(t testing.TB, c *circuit.Circuit, p engine.Pattern, want []bool) {
	t.Helper()
	universe := start(t, p)
	step(t, universe, c.Settle)
	for generation := range cycle {
		for i, output := range c.Outputs {
			if lit(universe, output.Probe) != want[i] {
				t.Fatalf("%s: %s is not %v, %d generations after it should have settled; want %v",
					c.Title, output.Name, want[i], generation, want)
			}
		}
		if err := universe.Step(t.Context(), engine.NewInt(1)); err != nil {
			t.Fatal(err)
		}
	}
	if drained := step(t, universe, drain); !drained.SameCells(step(t, universe, cycle)) {
		t.Fatalf("%s: the cells do not repeat with the outputs at %v", c.Title, want)
	}
}

// drain is time for the last changes to pass from the probes to the eaters.
const drain = 4 * cycle

func lit(universe engine.Universe, box engine.Rect) bool {
	view := engine.Viewport{Corner: box.Min, Width: box.Width().Int(), Height: box.Height().Int()}
	pixels := make([]byte, view.Width*view.Height)
	universe.Draw(view, pixels)
	return slices.Max(pixels) > 0
}

// formula is an expression with the means to work it out the ordinary way.
type formula struct {
	text    string
	binding int // 0 for |, up to 3 for what needs no brackets
	value   func(names map[string]bool) bool
}

func (f formula) within(binding int) string {
	if f.binding < binding {
		return "(" + f.text + ")"
	}
	return f.text
}

func randomFormula(r *rand.Rand, names []string, operators int) formula {
	switch {
	case operators == 0 && r.IntN(10) == 0:
		bit := r.IntN(2)
		return formula{fmt.Sprint(bit), 3, func(map[string]bool) bool { return bit == 1 }}
	case operators == 0:
		name := names[r.IntN(len(names))]
		return formula{name, 3, func(v map[string]bool) bool { return v[name] }}
	}
	binding := r.IntN(4)
	sign := [][]string{{" | ", " or "}, {"^", " xor "}, {" & ", " AND "}, {"!", "not "}}[binding][r.IntN(2)]
	if binding == 3 {
		x := randomFormula(r, names, operators-1)
		return formula{sign + x.within(3), 3, func(v map[string]bool) bool { return !x.value(v) }}
	}
	left := r.IntN(operators)
	x, y := randomFormula(r, names, left), randomFormula(r, names, operators-1-left)
	return formula{x.within(binding) + sign + y.within(binding+1), binding, func(v map[string]bool) bool {
		p, q := x.value(v), y.value(v)
		return []bool{p || q, p != q, p && q}[binding]
	}}
}

// randomCircuit compiles several outputs, of which each may read those before
// it. It also returns what they should be for a setting.
func randomCircuit(t testing.TB, r *rand.Rand, variables, outputs, operators int) (*circuit.Circuit, func([]bool) []bool) {
	t.Helper()
	var names []string
	for i := range variables {
		names = append(names, string(rune('a'+i)))
	}
	var formulas []formula
	text := ""
	for i := range outputs {
		formulas = append(formulas, randomFormula(r, names, operators))
		names = append(names, fmt.Sprint("y", i))
		text += fmt.Sprintf("y%d = %s; ", i, formulas[i].text)
	}
	c := compile(t, text)
	return c, func(setting []bool) (want []bool) {
		values := map[string]bool{}
		for i, input := range c.Inputs {
			values[input.Name] = setting[i]
		}
		for i, f := range formulas {
			want = append(want, f.value(values))
			values[names[variables+i]] = want[i]
		}
		return want
	}
}
