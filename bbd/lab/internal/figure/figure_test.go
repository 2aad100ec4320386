package figure

import (
	"testing"

	"bbdlife/engine"
)

func TestAFigureShortensToItsWidth(t *testing.T) {
	for width, want := range map[int]string{11: "-12,345,678", 10: "-12345678", 8: "-1.234e7", 5: "-1e7"} {
		if got := Count(engine.NewInt(-12_345_678), width); got != want {
			t.Errorf("in %d characters it is %s, want %s", width, got, want)
		}
	}
	if got := Power(engine.PowerOfTwo(100), 5); got != "2^100" {
		t.Errorf("2^100 is %s", got)
	}
}
