package circuit_test

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"bbdlife/engine"
	"bbdlife/engine/circuit"
)

var expressions = flag.Int("expressions", 40, "how many random expressions to try")

func TestRandomExpressionsMatchBooleanEvaluation(t *testing.T) {
	count := *expressions
	if testing.Short() {
		count = 4
	}
	for seed := range uint64(count) {
		r := rand.New(rand.NewPCG(seed, 1))
		outputs := 1 + r.IntN(3)
		c, evaluate := randomCircuit(t, r, 1+r.IntN(4), outputs, r.IntN(10)/outputs)
		for _, setting := range settings(c) {
			wantOutputs(t, c, c.Pattern(setting), evaluate(setting))
		}
	}
}

func TestLargestCircuit(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes seconds")
	}
	r := rand.New(rand.NewPCG(1, 2))
	c, evaluate := randomCircuit(t, r, circuit.MaxInputs, 4, circuit.MaxOperators/4)
	setting := settings(c)[r.IntN(1<<len(c.Inputs))]
	wantOutputs(t, c, c.Pattern(setting), evaluate(setting))
}

// Random trees are bushy. These lean as far as they can.
func TestLopsidedExpressions(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes seconds")
	}
	for _, operator := range []string{"&", "^", "|"} {
		const depth = 5 // odd, so that each of these comes to a
		left := strings.Repeat("!!(", depth-1) + "a" + strings.Repeat(operator+"a)", depth-1)
		right := strings.Repeat("a"+operator+"!!(", depth-1) + "a" + strings.Repeat(")", depth-1)
		wantTable(t, compile(t, left+";"+right), "00 11")
	}
}

func TestTruthTables(t *testing.T) {
	// A table has a word for each row, and the first input changes fastest.
	for expression, table := range map[string]string{
		"0":                          "0",
		"1":                          "1",
		"!0; !1; 1^1; 0|1; 1&1":      "10011",
		"a":                          "0 1",
		"x = a; y = x; z = y; a; x":  "00000 11111",
		"!!!!!a":                     "1 0",
		"a ^ a; a & !a; a | !a":      "001 001",
		"a & !b | c":                 "0 1 0 0 1 1 1 1",
		"a | b ^ c & a":              "0 1 1 1 0 1 1 1",
		"a ^ b & c":                  "0 1 0 1 0 1 1 0",
		"NOT a and b":                "0 0 1 0",
		"s = a ^ b; c = a & b":       "00 10 10 01",
		"!(!(a^b) ^ !!a) & !!!(b^1)": "0 0 1 1",
	} {
		wantTable(t, compile(t, expression), table)
	}
}

func wantTable(t *testing.T, c *circuit.Circuit, table string) {
	t.Helper()
	rows := strings.Fields(table)
	if len(rows) != 1<<len(c.Inputs) || len(rows[0]) != len(c.Outputs) {
		t.Fatalf("%s has %d inputs and %d outputs", c.Title, len(c.Inputs), len(c.Outputs))
	}
	for i, setting := range settings(c) {
		wantOutputs(t, c, c.Pattern(setting), bits(rows[i]))
	}
}

func bits(word string) (values []bool) {
	for _, digit := range word {
		values = append(values, digit == '1')
	}
	return values
}

func TestSettingsDifferOnlyInTheirSwitches(t *testing.T) {
	for _, c := range append(circuit.Demonstrations(), compile(t, "a"), compile(t, "a&b | a&c | b&c")) {
		off := c.Pattern(nil)
		for i, input := range c.Inputs {
			on := c.Pattern(settings(c)[1<<i])
			change := on.Xor(off)
			if change.Population().Int() != 7 || !change.SameCells(change.Crop(input.Box)) {
				t.Errorf("%s: %s changes %v cells in %v", c.Title, input.Name, change.Population(), change.Bounds())
			}
			if on.Bounds() != off.Bounds() || on.Bounds().Min != engine.Pt(0, 0) {
				t.Errorf("%s: the bounds are %v with %s on, and %v with it off", c.Title, on.Bounds(), input.Name, off.Bounds())
			}
		}
	}
}

func TestLabelsNameEveryInputGateAndOutput(t *testing.T) {
	c := compile(t, "x = b & !a | 1; a ^ x")
	texts := map[circuit.LabelKind][]string{}
	for _, label := range c.Labels {
		texts[label.Kind] = append(texts[label.Kind], label.Text)
		if !c.Pattern(nil).Bounds().Contains(label.At) {
			t.Errorf("%s is at %v, outside the pattern", label.Text, label.At)
		}
	}
	for kind, want := range map[circuit.LabelKind][]string{
		circuit.InputLabel:  {"b", "a"},
		circuit.GateLabel:   {"NOT", "AND", "1", "OR", "XOR"},
		circuit.WireLabel:   {"a", "a", "x"},
		circuit.OutputLabel: {"x", "out2"},
	} {
		if !slices.Equal(texts[kind], want) {
			t.Errorf("the labels of kind %d are %q, want %q", kind, texts[kind], want)
		}
	}
}
