package hashlife_test

import (
	"math/rand/v2"
	"testing"

	"bbdlife/engine"
	"bbdlife/engine/hashlife"
	"bbdlife/engine/internal/reference"
)

func soup(random *rand.Rand, box engine.Rect) engine.Pattern {
	var canvas engine.Canvas
	for y := box.Min.Y.Int(); y < box.Max.Y.Int(); y++ {
		for x := box.Min.X.Int(); x < box.Max.X.Int(); x++ {
			if random.IntN(8) < 3 {
				canvas.Set(x, y)
			}
		}
	}
	return canvas.Pattern()
}

func TestEveryGridAgreesWithTheReference(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 60 {
		width, height := 1+random.IntN(50), 1+random.IntN(50)
		p := soup(random, engine.Grid{Width: width, Height: height}.Rect())
		p.Rule.Grid = engine.Grid{Width: width * random.IntN(3), Height: height * random.IntN(3)}
		p.Rule.Grid.Wrap = !p.Rule.Grid.Endless() && random.IntN(2) == 0
		u, err := hashlife.New(p, engine.Options{})
		if err != nil {
			t.Fatal(err)
		}
		for range 3 {
			n := random.IntN(100)
			if err := u.Step(t.Context(), engine.NewInt(n)); err != nil {
				t.Fatal(err)
			}
			p = reference.Step(p, n)
			if got := u.Pattern(); !got.SameCells(p) || u.Bounds() != p.Bounds() || u.Population() != p.Population() {
				t.Fatalf("%v differs at generation %v", p.Rule, p.Generation)
			}
		}
	}
}
