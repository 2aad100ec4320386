package circuit_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"bbdlife/engine/circuit"
)

func TestErrorsPointAtTheirPlace(t *testing.T) {
	// The fault is just after the @.
	for marked, reason := range map[string]string{
		"@":              "no expression",
		" ; @":           "no expression",
		"a &@":           "found the end",
		"a & @| b":       `found "|"`,
		"a @b":           `expected &, ^ or | before "b"`,
		"a @!b":          `before "!"`,
		"a & (b | c@":    "close the bracket at character 5",
		"(a @b)":         "or ) before",
		"a@) & b":        "closes nothing",
		"(@)":            `found ")"`,
		"a @+ b":         "did you mean |?",
		"a @&& b":        "did you mean &?",
		"é & ü @$ b":     "the operators are",
		"a & @\x1b":      `"\x1b"`,
		"a & @\xff":      "no meaning",
		"a & @2":         "not 0 or 1",
		"@1a":            "start with a letter",
		"x = a; @x = b":  "already an output",
		"x = a; @a = b":  "is an input",
		"q = s | @q":     "depend on itself",
		"x = a & b @= c": "put ; between",
		"x = @":          "found the end",
		"@or = a":        `found "or"`,

		"a|b|c|d|e|f|g|h|i|j|a|@k":                           "variables: the limit is 10",
		strings.Repeat("a;", circuit.MaxOutputs) + "@a":      "outputs: the limit is 16",
		strings.Repeat("!", circuit.MaxOperators) + "@!a":    "operators: the limit is 128",
		strings.Repeat("a&", circuit.MaxOperators) + "a@^a":  "operators: the limit is 128",
		strings.Repeat("(", circuit.MaxLength) + "@((((((((": "too long",
	} {
		before, rest, _ := strings.Cut(marked, "@")
		_, err := circuit.Compile(before + rest)
		fault, ok := errors.AsType[*circuit.SyntaxError](err)
		if !ok || fault.Offset != utf8.RuneCountInString(before) || !strings.Contains(fault.Reason, reason) {
			t.Errorf("%.60q: %v; want %q", marked, err, reason)
		}
	}
}

func TestSpellingsGiveTheSameCells(t *testing.T) {
	want := compile(t, "x=!a&b^c|d;y=a").Pattern(nil)
	for _, text := range []string{
		"x = not a and b xor c or d; y = a;",
		"x = NOT a And b XOR c OR d ;; y = (((a)))",
		"x = (((!a) & b) ^ c) | d; y = a",
		"\uFEFFx = !a &\r\n\tb ^ c\r\n\t| d\r\ny\u00a0= a\r\n",
		"!nota & _2 ^ é | Nota\rnota",
	} {
		if !compile(t, text).Pattern(nil).SameCells(want) {
			t.Errorf("%q is laid out differently", text)
		}
	}
}

func TestOutputsWithoutNamesAreGivenUnusedOnes(t *testing.T) {
	for text, want := range map[string][]string{
		"a":           {"out"},
		"!out":        {"out_"},
		"a; x = b; c": {"out1", "x", "out3"},
		"a; out1 = b": {"out1_", "out1"},
	} {
		var got []string
		for _, output := range compile(t, text).Outputs {
			got = append(got, output.Name)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s has the outputs %q, want %q", text, got, want)
		}
	}
}

func FuzzCompile(f *testing.F) {
	for _, seed := range []string{"a & !b | c", "s = a ^ b; c = a and (s or 1)\nnot 0", "0", "((é", "a && b"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		c, err := circuit.Compile(text)
		if err != nil {
			fault, ok := errors.AsType[*circuit.SyntaxError](err)
			if !ok || fault.Offset < 0 || fault.Offset > utf8.RuneCountInString(text) {
				t.Fatalf("the error has no place in the text: %v", err)
			}
			return
		}
		if len(c.Inputs) > circuit.MaxInputs || len(c.Outputs) == 0 || len(c.Outputs) > circuit.MaxOutputs {
			t.Fatalf("%d inputs and %d outputs", len(c.Inputs), len(c.Outputs))
		}
		p := c.Pattern(nil)
		for _, output := range c.Outputs {
			if output.On(p) || !p.Bounds().Contains(output.Probe.Min) {
				t.Errorf("the probe of %s is on a part, or outside the pattern", output.Name)
			}
		}
	})
}
