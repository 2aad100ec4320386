package engine_test

import (
	"testing"

	"bbdlife/engine"
)

func TestCounts(t *testing.T) {
	for want, spellings := range map[string][]string{
		"0":                      {"0", "0e5", "0^9"},
		"1":                      {"1", "2^0", "1^99999999999999999999"},
		"1000000":                {"1000000", "1e6", "1E+6", "10^6", "1,000,000", "1_000_000", "1 000 000", " 01000000 ", "0.1e7", "1.000e6"},
		"2500":                   {"2.5e3"},
		"1180591620717411303424": {"2^70", "2**70", "2 ^ 70", "1180591620717411303424"},
	} {
		for _, text := range spellings {
			if n, err := engine.ParseCount(text); err != nil || n.String() != want {
				t.Errorf("%q is %v (%v), want %s", text, n, err, want)
			}
		}
	}
	for _, text := range []string{"", "-1", "1.5", "1.000", "1,5", "1.25e1", "1e-3", "2^", "2^-1", "0x10", "ten", "2^65537", "9^99999999999999999999", "1e99999999999"} {
		if n, err := engine.ParseCount(text); err == nil {
			t.Errorf("%q is %.30v, want an error", text, n)
		}
	}
}

func FuzzParseCount(f *testing.F) {
	for _, seed := range []string{"1,000", "2.5e9", "2^40"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if n, err := engine.ParseCount(text); err == nil {
			if again, err := engine.ParseCount(n.String()); err != nil || again != n {
				t.Fatalf("%q is %v, which reads as %v (%v)", text, n, again, err)
			}
		}
	})
}
