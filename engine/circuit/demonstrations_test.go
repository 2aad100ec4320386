package circuit_test

import (
	"math/rand/v2"
	"testing"

	"bbdlife/engine"
	"bbdlife/engine/circuit"
)

const latchTitle = "Set-reset latch"

func TestDemonstrations(t *testing.T) {
	for title, table := range map[string]string{
		"NOT gate":   "1 0",
		"AND gate":   "0 0 0 1",
		"OR gate":    "0 1 1 1",
		"Reflector":  "0 1",
		"Duplicator": "00 11",
		"Crossing":   "00 10 01 11",
		latchTitle:   "0 1 0 1",
		"Half adder": "00 10 10 01",
		"Full adder": "00 10 10 01 10 01 01 11",
	} {
		t.Run(title, func(t *testing.T) { wantTable(t, demonstration(t, title), table) })
	}
}

func TestLatchHoldsItsBit(t *testing.T) {
	c := demonstration(t, latchTitle)
	set, reset := c.Inputs[0], c.Inputs[1]
	p := c.Pattern(nil)
	for _, stage := range []struct {
		flip circuit.Input
		want string
	}{
		{set, "1"}, {set, "1"}, {set, "1"}, {set, "1"},
		{reset, "0"}, {reset, "0"}, {reset, "0"}, {reset, "0"}, {set, "1"}, {set, "1"},
	} {
		p = stage.flip.Flip(p)
		wantOutputs(t, c, p, bits(stage.want))
		p = after(t, p, c.Settle+7)
	}
}

// In 90 generations at least one glider gets clear of the switch.
func TestOneGliderIsEnoughForTheLatch(t *testing.T) {
	c := demonstration(t, latchTitle)
	p := after(t, c.Pattern(nil), c.Settle)
	for phase := range 30 {
		for i, input := range c.Inputs {
			p = input.Flip(after(t, input.Flip(p), 90))
			wantOutputs(t, c, p, []bool{i == 0})
			p = after(t, p, c.Settle+phase)
		}
	}
}

func TestSwitchWorksInEveryPhase(t *testing.T) {
	c := compile(t, "a")
	input := c.Inputs[0]
	for _, on := range []bool{false, true} {
		want := after(t, c.Pattern([]bool{!on}), 3*c.Settle)
		for generation := range 3 * cycle {
			p := after(t, c.Pattern([]bool{on}), generation)
			flipped := input.Flip(p)
			if input.On(p) != on || input.On(flipped) == on {
				t.Fatalf("generation %d: a switch at %v reads %v, and flipped %v", generation, on, input.On(p), input.On(flipped))
			}
			if !after(t, flipped, 3*c.Settle-generation).SameCells(want) {
				t.Fatalf("generation %d: flipping the switch from %v does damage", generation, on)
			}
		}
	}
}

// flipAtRandom flips inputs at all sorts of intervals from generation 0 on, and
// returns the cells and the setting after the last flip.
func flipAtRandom(t *testing.T, r *rand.Rand, c *circuit.Circuit, flips int) (engine.Pattern, []bool) {
	t.Helper()
	setting := make([]bool, len(c.Inputs))
	p := c.Pattern(setting)
	for range flips {
		p = after(t, p, r.IntN(1<<r.IntN(9)))
		i := r.IntN(len(setting))
		if c.Inputs[i].On(p) != setting[i] {
			t.Fatalf("%s: %s does not read %v", c.Title, c.Inputs[i].Name, setting[i])
		}
		p, setting[i] = c.Inputs[i].Flip(p), !setting[i]
	}
	return p, setting
}

func TestFlipsLeaveNoTrace(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	circuits := circuit.Demonstrations()
	for len(circuits) < 9+*expressions/5 && !testing.Short() {
		if c, _ := randomCircuit(t, r, 3, 2, 1+r.IntN(5)); len(c.Inputs) > 0 {
			circuits = append(circuits, c)
		}
	}
	for _, c := range circuits {
		p, setting := flipAtRandom(t, r, c, 200)
		if c.Title == latchTitle && !setting[0] {
			// It remembers, until an input is held.
			p, setting[0] = c.Inputs[0].Flip(p), true
		}
		undisturbed := after(t, c.Pattern(setting), p.Generation.Int()+c.Settle+drain)
		var want []bool
		for _, output := range c.Outputs {
			want = append(want, output.On(undisturbed))
		}
		wantOutputs(t, c, p, want)
		if !after(t, p, c.Settle+drain).SameCells(undisturbed) {
			t.Errorf("%s: the cells differ from those of a run without flips", c.Title)
		}
	}
}
