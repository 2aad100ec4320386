package identify_test

import (
	"strings"
	"testing"

	"bbdlife/engine"
	"bbdlife/engine/format"
	"bbdlife/engine/identify"
	"bbdlife/engine/internal/reference"
)

func decode(t *testing.T, apgcode string, rule engine.Rule) engine.Pattern {
	t.Helper()
	file, err := format.Decode(t.Context(), strings.NewReader(apgcode), &rule)
	if err != nil {
		t.Fatalf("%q: %v", apgcode, err)
	}
	return file.Pattern
}

// The reference gives the cells of a soup, and of each object in its census, over a
// stretch that all their periods divide. Their totals must agree from the lifespan on.
func TestSoupsAgreeWithTheReference(t *testing.T) {
	const stretch = 60
	cellGenerations := func(p engine.Pattern) (total int) {
		for range stretch {
			total += p.Population().Int()
			p = reference.Step(p, 1)
		}
		return total
	}
	compared := 0
	for _, rule := range []string{"B3/S23", "B36/S23", "B368/S245", "B3678/S34678"} {
		for seed := range uint64(30) {
			p := under(t, rule, engine.Soup(7, 7, 0.55, seed))
			got := runFor(t, p, 400)
			if got.Class != identify.Settling || stretch%max(got.Period, 1) != 0 {
				continue
			}
			compared++
			before, counted := reference.Step(p, got.Lifespan-1), 0
			settled := reference.Step(before, 1)
			for _, o := range got.Census {
				counted += o.Count * cellGenerations(decode(t, o.Apgcode, p.Rule))
			}
			if settled.Population().Int() != got.FinalPopulation || counted != cellGenerations(settled) {
				t.Errorf("%s, seed %d: %+v with %v does not add up", rule, seed, got.Behaviour, got.Census)
			}
			if again := run(t, before); again.Class != identify.Settling || again.Lifespan != 1 {
				t.Errorf("%s, seed %d: a generation before it settles, it is %+v", rule, seed, again.Behaviour)
			}
		}
	}
	if compared < 80 {
		t.Errorf("only %d soups were compared", compared)
	}
}

func TestApgcodeIsTheSameInEveryPhaseAndOrientation(t *testing.T) {
	for name, want := range map[string]string{
		"LWSS": "xq4_6frc", "toad": "xp2_7e", "figure-8": "xp8_gk2gb3z11", "": "xs0_0",
		"OO" + strings.Repeat(".", 40) + "OO/OO" + strings.Repeat(".", 40) + "OO": "xs8_33yz033",
	} {
		p := pattern(t, name)
		for o := range engine.Orientations {
			if got, err := identify.Apgcode(t.Context(), reference.Step(p.Turn(o), int(o))); got != want {
				t.Errorf("%s in orientation %d: %q, %v; want %q", name, o, got, err, want)
			}
		}
	}
}

func TestOnlyWhatComesBackHasAnApgcode(t *testing.T) {
	for _, name := range []string{"R-pentomino", "pre-block", "Gosper glider gun", "O"} {
		if code, err := identify.Apgcode(t.Context(), pattern(t, name)); err == nil || !strings.Contains(err.Error(), "only a still life") {
			t.Errorf("%s: %q, %v", name, code, err)
		}
	}
	wide := pattern(t, "block").Union(pattern(t, "block").Move(engine.Pt(1<<40, 0)))
	if _, err := identify.Apgcode(t.Context(), wide); err == nil || !strings.Contains(err.Error(), "too large") {
		t.Errorf("two blocks far apart: %v", err)
	}
}
