package engine_test

import (
	"errors"
	"strings"
	"testing"

	"bbdlife/engine"
)

func TestRuleSpellings(t *testing.T) {
	for want, spellings := range map[string][]string{
		"B3/S23":        {"B3/S23", "S23/B3", "b3s23", "s23b3", "23/3", "Life", " LIFE ", "B3 / S32", "B3/23", "23/B3", "3/S23", "Conway's Life", "B3/S23:T0", "Life:P0,0"},
		"B36/S23":       {"23/36", "HighLife"},
		"B2/S":          {"B2/S", "/2", "B2", "b2s", "B2/", "S/B2", "Seeds"},
		"B/S23":         {"23/", "S23", "B/S23", "bs23"},
		"B/S":           {"/", "B/S"},
		"B3/S23:T80,48": {"B3/S23:T80,48", "life:t80, 48", "23/3 : T80,48"},
		"B3/S23:P7,7":   {"B3/S23:P7"},
		"B3/S23:T0,68":  {"B3/S23:T0,68"},
		"B0/S8:T4,4":    {"8/0:T4"},
		"B3678/S34678":  {"Day & Night"},
		"B1/S:T1,1":     {"B1/S:T1"},
	} {
		for _, text := range spellings {
			if rule, err := engine.ParseRule(text); err != nil || rule.String() != want {
				t.Errorf("%q is %v (%v), want %s", text, rule, err, want)
			}
		}
	}
}

func TestRulesThatWeDoNotRunAreNamed(t *testing.T) {
	for phrase, texts := range map[string][]string{
		"non-totalistic":   {"B2-a/S12", "B2c/S", "b2-as12", "B3/S2-i34q", "12/2a"},
		"Generations":      {"/2/3", "345/2/4", "B2/S/C3", "B2/S/G3", "b3s23/4", "g3b2s", "B3/S23/"},
		"hexagonal":        {"B2/S34H", "B2o/S2m34H", "34/2h"},
		"von Neumann":      {"B3/S23V", "b2sv"},
		"named":            {"WireWorld", "tlife", "Banks-I", "StarWars", "Sandpile", "JvN29", "LifeSuper", "BriansBrain"},
		"two states":       {"B3/S23Super", "B3/S23History"},
		"Larger than Life": {"R5,C0,M1,S34..58,B34..45,NM"},
		"Wolfram":          {"W110"},
		"MAP":              {"MAPARYXfhZofugWaH7oaIDogBZofuhogOiA/a/b"},
		":K":               {"B3/S23:K40*,20"},
		":C":               {"B3/S23:C40,20"},
		":S":               {"B3/S23:S30"},
		"shifted":          {"B3/S23:T30+7,20", "B3/S23:T30,20-1"},
		"B0":               {"B0/S", "B03/S23:T0,10", "B03/S23:P10,0"},
	} {
		for _, text := range texts {
			if _, err := engine.ParseRule(text); !errors.Is(err, errors.ErrUnsupported) || !strings.Contains(errors.Unwrap(err).Error(), phrase) {
				t.Errorf("%q: %v; want it unsupported as %s", text, err, phrase)
			}
		}
	}
}

func TestMalformedRules(t *testing.T) {
	for text, phrase := range map[string]string{
		"": "empty", "B3/S239": "9 cannot", "23": "births and survivals", "B3/B4": "one B", "S2/S3": "one B", "b3s2s3": "one B",
		"B3;S23": "';'", "B3/S23:": "no grid", "B3/S23:Q5": ":T", "B3/S23:T": "size", "B3/S23:T5,5,5": "size",
		"B3/S23:T5:P5": "size", "B3/S23:T2000000001": "2000000000",
	} {
		if _, err := engine.ParseRule(text); err == nil || errors.Is(err, errors.ErrUnsupported) || !strings.Contains(errors.Unwrap(err).Error(), phrase) {
			t.Errorf("%q: %v; want it malformed, with %q", text, err, phrase)
		}
	}
}

func FuzzParseRule(f *testing.F) {
	for _, seed := range []string{"B3/S23:T80,48", "23/3", "s23b3:p9", "Life", "B2-a/S12", "/2/3", "b0s:t1"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		rule, err := engine.ParseRule(text)
		if err != nil {
			return
		}
		if again, err := engine.ParseRule(rule.String()); err != nil || again != rule {
			t.Fatalf("%q is %v, which reads as %v (%v)", text, rule, again, err)
		}
		// No part of a rule may be dropped.
		counts, _, _ := strings.Cut(text, ":")
		for _, c := range counts {
			if c >= '0' && c <= '9' && !(rule.Birth | rule.Survival).Has(int(c-'0')) {
				t.Fatalf("%q is %v, without the %c", text, rule, c)
			}
		}
	})
}
