package slot_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"bbdlife/engine"
	"bbdlife/engine/slot"
	"bbdlife/scripts/material"
)

func offset(x, y int) int { return 5 + 2*(48*x+y) }

func TestLayout(t *testing.T) {
	field := slot.Field{Generation: 0x1234, Rule: slot.ThreeFour}
	field.Ages[0][0], field.Ages[79][0] = 7, 2
	want := make([]byte, 7685)
	copy(want, []byte{0x34, 0x12, 2, 0, 1})
	want[offset(0, 0)+1], want[offset(79, 0)+1] = 7, 2
	for _, y := range []int{47, 0, 1} {
		want[offset(78, y)], want[offset(79, y)], want[offset(0, y)], want[offset(1, y)] = 1, 2, 2, 1
	}
	want[offset(79, 0)], want[offset(0, 0)] = 1, 1
	if !bytes.Equal(field.Encode(), want) {
		t.Error("the bytes differ")
	}
	// Wrong counts, a wrong population and bytes past the end all go unheeded.
	want[2], want[offset(5, 5)] = 99, 200
	if got, err := slot.Decode(append(want, "more"...)); err != nil || *got != field {
		t.Errorf("the field differs, or %v", err)
	}
}

func TestTheRealProgramsFilesAreWrittenBackAlike(t *testing.T) {
	folder := material.Path(t, "original")
	paths, _ := filepath.Glob(filepath.Join(folder, "s*", "*"))
	slots := 0
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil || len(data) != slot.Size {
			continue
		}
		slots++
		if field, err := slot.Decode(data); err != nil || !bytes.Equal(field.Encode(), data) {
			t.Errorf("%s differs, or %v", path, err)
		}
	}
	if slots < 3 {
		t.Errorf("only %d slot files were found", slots)
	}
}

func TestWhatIsNoSlot(t *testing.T) {
	with := func(at int, value byte) string {
		data := make([]byte, slot.Size)
		data[at] = value
		return string(data)
	}
	for _, c := range []struct {
		data, phrase string
		short        bool
	}{
		{"", "0 bytes", true},
		{with(0, 0)[1:], "7684 bytes", true},
		{with(4, 2), "rule byte is 2", false},
		{with(offset(3, 4)+1, 8), "(3, 4) has age 8", false},
		{"\xfe\xff" + strings.Repeat("\x00o\x00b", 2000), "UTF-16", false},
		{strings.Repeat("\x00o\x00b", 2000), "UTF-16", false},
	} {
		_, err := slot.Decode([]byte(c.data))
		if e, ok := errors.AsType[*slot.FormatError](err); !ok || e.Short != c.short || !strings.Contains(e.Error(), c.phrase) {
			t.Errorf("%v; want %q", err, c.phrase)
		}
	}
}

func TestFromPattern(t *testing.T) {
	p := engine.FromRows("OOO").Move(engine.Pt(-40, 23))
	p.Generation = engine.PowerOfTwo(70).Add(engine.NewInt(65536 + 9))
	for _, c := range []struct {
		rule string
		want slot.Rule
		x, y int
	}{
		{"B3/S23", slot.Standard, 39, 24},
		{"B34/S34:T80,48", slot.ThreeFour, 0, 47},
		{"B36/S23:P80,48", slot.Standard, 0, 47},
		{"B34/S34:T100,100", slot.ThreeFour, 39, 24},
	} {
		p.Rule, _ = engine.ParseRule(c.rule)
		want := slot.Field{Generation: 9, Rule: c.want}
		want.Ages[c.x][c.y], want.Ages[c.x+1][c.y], want.Ages[c.x+2][c.y] = 1, 1, 1
		if got, err := slot.FromPattern(p); err != nil || *got != want {
			t.Errorf("%s: the field differs, or %v", c.rule, err)
		}
	}
	if full, err := slot.FromPattern(engine.Solid(engine.Box(7, 7, 80, 48))); err != nil || full.Population() != 80*48 {
		t.Errorf("a full field lost cells, or %v", err)
	}
	if _, err := slot.FromPattern(engine.Solid(engine.Box(0, 0, 2, 49))); err == nil || !strings.Contains(err.Error(), "2 x 49") {
		t.Errorf("a pattern too high gave %v", err)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte{1, 0, 1, 0, 1, 0, 7}, uint16(slot.Size))
	f.Add([]byte("\xfe\xff\x00x\x00 "), uint16(slot.Size+9))
	// A fuzzer would seldom find so many valid bytes, so zeros make up the length.
	f.Fuzz(func(t *testing.T, start []byte, length uint16) {
		data := make([]byte, length)
		copy(data, start)
		field, err := slot.Decode(data)
		if err != nil {
			return
		}
		if again, err := slot.Decode(field.Encode()); err != nil || *again != *field {
			t.Fatalf("the field changed in a file, or %v", err)
		}
		p := field.Pattern()
		if again, err := slot.FromPattern(p); err != nil || !again.Pattern().SameCells(p) || again.Population() != field.Population() {
			t.Fatalf("the cells changed in a Pattern, or %v", err)
		}
	})
}
