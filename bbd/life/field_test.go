package life

import (
	"math/rand/v2"
	"testing"

	"bbdlife/engine/slot"
)

// plainStep is one generation, cell by cell.
func plainStep(f slot.Field) slot.Field {
	next, rule := slot.Field{Generation: f.Generation + 1, Rule: f.Rule}, f.Rule.Engine()
	for x := range slot.Width {
		for y, age := range f.Ages[x] {
			n := -int(min(age, 1))
			for i := range 9 {
				n += int(min(f.Ages[(x+slot.Width+i%3-1)%slot.Width][(y+slot.Height+i/3-1)%slot.Height], 1))
			}
			if age == 0 && rule.Birth.Has(n) || age > 0 && rule.Survival.Has(n) {
				next.Ages[x][y] = min(age+1, slot.MaxAge)
			}
		}
	}
	return next
}

func TestAdvanceMatchesPlainSteps(t *testing.T) {
	rng := rand.New(rand.NewPCG(1988, 7))
	for range 60 {
		field, density := slot.Field{Generation: uint16(65530 + rng.IntN(9)), Rule: slot.Rule(rng.IntN(2))}, rng.Float64()
		for i := range slot.Width * slot.Height {
			if rng.Float64() < density {
				field.Ages[i/slot.Height][i%slot.Height] = uint8(1 + rng.IntN(slot.MaxAge))
			}
		}
		want, n := field, 1+rng.IntN(12)
		for range n {
			want = plainStep(want)
		}
		if advance(&field, n); field != want {
			t.Fatalf("%v at density %.2f differs after %d generations", field.Rule, density, n)
		}
	}
}

func BenchmarkGeneration(b *testing.B) {
	field := new(turboRandom).field(slot.Standard)
	advance(&field, b.N)
}
