package circuit

import (
	"context"

	"bbdlife/engine"
	"bbdlife/engine/auto"
)

// Row is a line of a truth table.
type Row struct{ Inputs, Outputs []bool }

// Table runs the Pattern of every setting for Settle generations, and reads the
// outputs from its cells. The rows count in binary, the last input changing fastest.
func (c *Circuit) Table(ctx context.Context, o engine.Options) ([]Row, error) {
	// The patterns run side by side in one universe, a power of two apart, so
	// that HashLife works out only once whatever they have in common.
	pitch := 1 << (c.cells.Bounds().Width().BitLen() + 1)
	rows := make([]Row, 1<<len(c.Inputs))
	all := engine.FromRows()
	for i := range rows {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		rows[i].Inputs = binary(i, len(c.Inputs))
		all = all.Union(c.Pattern(rows[i].Inputs).Move(engine.Pt(i*pitch, 0)))
	}
	universe, err := auto.New(auto.Hashlife, all, o)
	if err != nil {
		return nil, err
	}
	if err := universe.Step(ctx, engine.NewInt(c.Settle)); err != nil {
		return nil, err
	}
	all = universe.Pattern()
	for i := range rows {
		corner := engine.Pt(i*pitch, 0)
		for _, output := range c.Outputs {
			output.Probe = engine.Rect{Min: output.Probe.Min.Add(corner), Max: output.Probe.Max.Add(corner)}
			rows[i].Outputs = append(rows[i].Outputs, output.On(all))
		}
	}
	return rows, nil
}

// binary returns the digits of n, the highest first.
func binary(n, digits int) []bool {
	bits := make([]bool, digits)
	for i := range bits {
		bits[i] = n>>(digits-1-i)&1 == 1
	}
	return bits
}
