package engine_test

import (
	"image"
	"maps"
	"math"
	"math/big"
	"math/rand/v2"
	"testing"

	"bbdlife/engine"
)

// cellSet is the plain reference for a Pattern.
type cellSet map[image.Point]bool

func randomCells(rng *rand.Rand) cellSet {
	cells := cellSet{}
	spread := 1 << rng.IntN(9)
	centre := image.Pt(rng.IntN(200)-100, rng.IntN(200)-100)
	for range rng.IntN(150) {
		cells[centre.Add(image.Pt(rng.IntN(spread), rng.IntN(spread)))] = true
	}
	return cells
}

func (s cellSet) pattern() engine.Pattern {
	var canvas engine.Canvas
	for c := range s {
		canvas.Set(c.X, c.Y)
	}
	return canvas.Pattern()
}

func (s cellSet) mapped(f func(image.Point) (image.Point, bool)) cellSet {
	out := cellSet{}
	for c := range s {
		if to, keep := f(c); keep {
			out[to] = true
		}
	}
	return out
}

func checkCells(t *testing.T, what string, p engine.Pattern, want cellSet) {
	t.Helper()
	got := cellSet{}
	last := image.Pt(0, math.MinInt)
	for cell := range p.Cells() {
		c := image.Pt(cell.X.Int(), cell.Y.Int())
		if c.Y < last.Y || c.Y == last.Y && c.X <= last.X {
			t.Fatalf("%s: %v came after %v", what, c, last)
		}
		got[c], last = true, c
	}
	var box image.Rectangle
	for c := range want {
		box = box.Union(image.Rectangle{c, c.Add(image.Pt(1, 1))})
	}
	if !maps.Equal(got, want) || p.Population().Int() != len(want) || p.Bounds() != engine.Box(box.Min.X, box.Min.Y, box.Dx(), box.Dy()) {
		t.Fatalf("%s: got %v in %v, want %v in %v", what, got, p.Bounds(), want, box)
	}
}

func TestEditsMatchPlainSets(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		a, b := randomCells(rng), randomCells(rng)
		p, q := a.pattern(), b.pattern()
		by := image.Pt(rng.IntN(300)-150, rng.IntN(9)*16-64)
		checkCells(t, "Move", p.Move(engine.Pt(by.X, by.Y)), a.mapped(func(c image.Point) (image.Point, bool) { return c.Add(by), true }))
		checkCells(t, "Minus", p.Minus(q), a.mapped(func(c image.Point) (image.Point, bool) { return c, !b[c] }))
		checkCells(t, "Clockwise", p.Turn(engine.Clockwise), a.mapped(func(c image.Point) (image.Point, bool) { return image.Pt(-1-c.Y, c.X), true }))
		checkCells(t, "FlipY", p.Turn(engine.FlipY), a.mapped(func(c image.Point) (image.Point, bool) { return image.Pt(c.X, -1-c.Y), true }))
		box := image.Rect(by.X, by.Y, rng.IntN(300)-150, rng.IntN(300)-150)
		checkCells(t, "Crop", p.Crop(engine.Box(box.Min.X, box.Min.Y, box.Dx(), box.Dy())), a.mapped(func(c image.Point) (image.Point, bool) { return c, c.In(box) }))
		both := maps.Clone(a)
		maps.Copy(both, b)
		checkCells(t, "Union", p.Union(q), both)
		checkCells(t, "Xor", p.Xor(q), both.mapped(func(c image.Point) (image.Point, bool) { return c, a[c] != b[c] }))
	}
}

func TestDrawMatchesPlainSets(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for range 300 {
		cells, shrink := randomCells(rng), rng.IntN(12)
		corner := image.Pt(-rng.IntN(40), -rng.IntN(40))
		view := engine.Viewport{Corner: engine.Pt(corner.X, corner.Y), Shrink: shrink, Width: 70, Height: 50}
		pixels := make([]byte, view.Width*view.Height)
		cells.pattern().Draw(view, pixels)
		want := cells.mapped(func(c image.Point) (image.Point, bool) { return image.Pt(c.X>>shrink, c.Y>>shrink).Sub(corner), true })
		for i, lit := range pixels {
			if at := image.Pt(i%view.Width, i/view.Width); (lit == 1) != want[at] {
				t.Fatalf("%+v: pixel %v is %d", view, at, lit)
			}
		}
	}
}

func TestPatternsPast64Bits(t *testing.T) {
	far := engine.Point{X: engine.PowerOfTwo(70).Add(engine.NewInt(3)), Y: engine.PowerOfTwo(68).Neg()}
	glider := engine.FromRows(".O.", "..O", "OOO")
	moved := glider.Move(far)
	if moved.Bounds().Min != far || !moved.Alive(far.Add(engine.Pt(1, 0))) || moved.Alive(far) || !moved.MoveTo(engine.Point{}).SameCells(glider) {
		t.Errorf("a glider moved by %v has bounds %v", far, moved.Bounds())
	}
	side := engine.PowerOfTwo(80).Add(engine.NewInt(5))
	solid := engine.Solid(engine.Rect{Min: far, Max: far.Add(engine.Point{X: side, Y: side})}).Move(engine.Pt(7, 9))
	if got := solid.Population(); got != side.Mul(side) {
		t.Errorf("a square of side %v has %v cells", side, got)
	}
}

func TestIntMatchesBig(t *testing.T) {
	var values []*big.Int
	for _, k := range []uint{0, 31, 32, 62, 63, 64, 100} {
		for d := int64(-1); d <= 1; d++ {
			n := new(big.Int).Lsh(big.NewInt(1), k)
			n.Add(n, big.NewInt(d))
			values = append(values, n, new(big.Int).Neg(n))
		}
	}
	for _, x := range values {
		for _, y := range values {
			a, b := engine.IntFromBig(x), engine.IntFromBig(y)
			for name, pair := range map[string][2]engine.Int{
				"+":  {a.Add(b), engine.IntFromBig(new(big.Int).Add(x, y))},
				"-":  {a.Sub(b), engine.IntFromBig(new(big.Int).Sub(x, y))},
				"*":  {a.Mul(b), engine.IntFromBig(new(big.Int).Mul(x, y))},
				"<<": {a.Lsh(y.BitLen()), engine.IntFromBig(new(big.Int).Lsh(x, uint(y.BitLen())))},
				">>": {a.Rsh(y.BitLen()), engine.IntFromBig(new(big.Int).Rsh(x, uint(y.BitLen())))},
			} {
				if pair[0] != pair[1] {
					t.Fatalf("%v %s %v = %v, want %v", x, name, y, pair[0], pair[1])
				}
			}
			if a.Cmp(b) != x.Cmp(y) || a.BitLen() != x.BitLen() || a.String() != x.String() {
				t.Fatalf("%v and %v compare or print wrongly", x, y)
			}
		}
	}
}
