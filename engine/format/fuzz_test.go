package format_test

import (
	"errors"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"bbdlife/engine"
	"bbdlife/engine/format"
)

// fuzzReader puts each input after a fixed start, which keeps it in one reader.
func fuzzReader(f *testing.F, start string, seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, rest string) { checkRead(t, start+rest) })
}

// checkRead demands of any input a typed error, or a pattern that survives being written.
func checkRead(t *testing.T, text string) {
	p, _, err := format.Read(t.Context(), strings.NewReader(text))
	if err != nil {
		if _, malformed := errors.AsType[*format.MalformedError](err); malformed == errors.Is(err, errors.ErrUnsupported) {
			t.Fatalf("%v is a %T", err, err)
		}
		return
	}
	if err := p.Check(); err != nil {
		t.Fatal(err)
	}
	notes := p.Name + p.Author + strings.Join(p.Comments, "")
	if !utf8.ValidString(notes) || strings.ContainsFunc(notes, func(r rune) bool { return r != '\t' && unicode.IsControl(r) }) {
		t.Fatalf("the notes are not plain text: %q", notes)
	}
	kinds := []format.Kind{format.Macrocell}
	if box := p.Bounds(); p.Population().Int() < 10_000 && max(box.Width().BitLen(), box.Height().BitLen()) < 59 {
		kinds = append(kinds, format.RLE)
	}
	for _, kind := range kinds {
		again := read(t, write(t, p, kind))
		if !again.SameCells(p) || again.Rule != p.Rule || again.Generation != p.Generation {
			t.Fatalf("it changed on its way through %v", kind)
		}
	}
}

func FuzzRLE(f *testing.F) {
	fuzzReader(f, "#C\n", "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\nend", "#CXRLE Pos=-9,99999999999999999999 Gen=7\n2o$2o!",
		"#r 23/36\n#P 1 1\nx=0,y=0\n70000o99999999999b\n2$o", "x = 4, y = 1, rule = LifeHistory:T9,9 .A2CFpA!")
}

func FuzzPlaintext(f *testing.F) {
	fuzzReader(f, "", "!Name: a\n!\n.O\n\n..O\nOOO", ":glider: Small.\n\t***\n\t*..\n\t.*.\nMore.\n\t**", "!\n3.2O\n10O")
}

func FuzzLife105(f *testing.F) {
	fuzzReader(f, "#Life 1.05\n", "#D a\n#N\n#P -1 -1\n.*\n\n..*\n#P\n***", "#R B234\n#P 99999999999 0\n*")
}

func FuzzLife106(f *testing.F) {
	fuzzReader(f, "#Life 1.06\n0 0\n", "#D a\n-1 -1\n5 7", "#R 3 3\n-1152921504606846976,+4\n")
}

func FuzzMacrocell(f *testing.F) {
	fuzzReader(f, "[M2]\n", "#R B3/S23\n#G 12\n$$..*$...*$.***$\n4 0 1 1 0\n5 2 2 0 2\n6 3 0 0 3", "#R LifeHistory\n1 0 1 3 2\n2 1 0 0 1\n3 2 2 2 2")
}

func FuzzMCell(f *testing.F) {
	fuzzReader(f, "#MCell 4.20\n", "#GAME Life\n#RULE 23/3\n#BOARD 20x10\n#WRAP 1\n#D a\n#L .A$2.A\n#L $3A")
}

func FuzzApgcode(f *testing.F) {
	fuzzReader(f, "x", "s4_33", "q4_27deee6", "p2_31w1x1y21z0ccz\n", "p3_7/b3s23")
}

// FuzzBytes reaches what comes before any reader: slots, packing and encodings.
func FuzzBytes(f *testing.F) {
	const blinker = "#N \xe9\r\n3o!"
	fuzzReader(f, "", gzipped(f, blinker), zipped(f, "a.rle"), "\xff\xfe3\x00o\x00!\x00", "\x003\x00o\x00!", "\xef\xbb\xbf"+blinker, write(f, engine.FromRows("OOO"), format.Slot))
}
