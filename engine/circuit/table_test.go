package circuit_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"bbdlife/engine"
	"bbdlife/engine/circuit"
)

const twoBitAdder = "s0 = a0 ^ b0; s1 = a1 ^ b1 ^ a0 & b0; s2 = a1 & b1 | (a1 ^ b1) & a0 & b0"

func addTwoBits(in []bool) []bool {
	sum := 0
	for i, weight := range []int{1, 1, 2, 2} {
		if in[i] {
			sum += weight
		}
	}
	return []bool{sum&1 > 0, sum&2 > 0, sum&4 > 0}
}

func wantRows(t testing.TB, c *circuit.Circuit, evaluate func([]bool) []bool) {
	t.Helper()
	rows, err := c.Table(t.Context(), engine.Options{})
	if err != nil || len(rows) != 1<<len(c.Inputs) {
		t.Fatalf("%s: %d rows: %v", c.Title, len(rows), err)
	}
	all := settings(c)
	for i, row := range rows {
		slices.Reverse(all[i])
		if want := evaluate(all[i]); !slices.Equal(row.Inputs, all[i]) || !slices.Equal(row.Outputs, want) {
			t.Fatalf("%s: row %d is %v, want %v and %v", c.Title, i, row, all[i], want)
		}
	}
}

func TestTable(t *testing.T) {
	wantRows(t, compile(t, "1"), func([]bool) []bool { return []bool{true} })
	if testing.Short() {
		return
	}
	wantRows(t, compile(t, twoBitAdder), addTwoBits)
	wantRows(t, compile(t, "a|b|c|d|e|f|g|h|i"), func(in []bool) []bool { return []bool{slices.Contains(in, true)} })
}

func TestTableCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := compile(t, twoBitAdder).Table(ctx, engine.Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("the error is %v", err)
	}
}

func BenchmarkCompileTwoBitAdder(b *testing.B) {
	for b.Loop() {
		compile(b, twoBitAdder).Pattern(nil)
	}
}

func BenchmarkTwoBitAdderTable(b *testing.B) {
	c := compile(b, twoBitAdder)
	for b.Loop() {
		wantRows(b, c, addTwoBits)
	}
}

func BenchmarkTableOf8VariablesAnd64Operators(b *testing.B) {
	c, evaluate := randomCircuit(b, rand.New(rand.NewPCG(1, 2)), 8, 1, 64)
	for b.Loop() {
		wantRows(b, c, evaluate)
	}
}
