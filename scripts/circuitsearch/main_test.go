package main

import (
	"strings"
	"testing"
)

func TestFindsThePlacementsInUse(t *testing.T) {
	if testing.Short() {
		t.Skip("the search takes seconds")
	}
	got := report()
	for _, want := range []string{
		"two gliders touch at delays up to 18",
		"annihilations [{0 -8} {0 -7} {0 -6} {0 -5} {0 5} {0 6} {0 7} {0 8} {1 -11} {1 -4} {1 4} {1 11}]",
		"refills [{1 -10} {1 -9} {1 9} {1 10}]",
		"{1 -9}]\ngun port (23, 9), age 27",
		"eater port (-3, -3)",
		"reflector port (4, 3), age 10; out at (+6, -3), delay 19",
		"latch reader at (-5, 5), delay 29",
		"bus {0 5}, taps {{1 -9} {0 -6} [{1 9} {0 -5}]} {{1 9} {0 6} [{1 -10} {1 11}]}",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("%q is missing from:\n%s", want, got)
		}
	}
}
