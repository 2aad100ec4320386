package escp

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"bbdlife/engine"
	"bbdlife/engine/slot"
	"bbdlife/scripts/material"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1988")
	_ = flag.Set("rapid.checks", "20")
	os.Exit(m.Run())
}

var models = map[string]Model{"fx": FX, "ibm": IBM, "lq": LQ}

func randomField(seed uint64, density float64) *slot.Field {
	random := rand.New(rand.NewPCG(seed, 0))
	field := &slot.Field{Generation: uint16(random.Uint32()), Rule: slot.Rule(random.IntN(2))}
	for x := range slot.Width {
		for y := range slot.Height {
			if random.Float64() < density {
				field.Ages[x][y] = uint8(1 + random.IntN(slot.MaxAge))
			}
		}
	}
	return field
}

func skipIfShort(t rapid.TB) {
	t.Helper()
	if testing.Short() {
		t.Skip("whole pages of dots are slow under the race detector")
	}
}

// onlyPage returns the picture of a stream that must print one page.
func onlyPage(t rapid.TB, stream []byte) bitmap {
	t.Helper()
	skipIfShort(t)
	pages, err := Decode(stream)
	if err != nil || len(pages) != 1 {
		t.Fatalf("decoded %d pages, want 1; error: %v", len(pages), err)
	}
	return pages[0].draw()
}

// home is the pixel under the head at the top of a page: 1/4 inch in, 1/2 inch down.
var home = image.Pt(90, 180)

// frames give, in pixels, the thickness of the frame, and the offset of the first cell.
var frames = map[Model]struct{ line, inset image.Point }{
	FX:  {image.Pt(6, 5), image.Pt(15, 15)},
	IBM: {image.Pt(6, 5), image.Pt(15, 15)},
	LQ:  {image.Pt(4, 4), image.Pt(14, 14)},
}

// wantCells checks every pixel from the top of the paper to the foot of the frame.
func wantCells(t rapid.TB, paper bitmap, model Model, size image.Point, side int, alive func(x, y int) bool) {
	t.Helper()
	line, inset := frames[model].line, frames[model].inset
	cells := image.Rectangle{Max: size.Mul(side)}.Add(home).Add(inset)
	outer := image.Rectangle{home, cells.Max.Add(inset)}
	inner := image.Rectangle{outer.Min.Add(line), outer.Max.Sub(line)}
	want := newBitmap(image.Pt(paper.size.X, outer.Max.Y))
	want.fill(outer, 1)
	want.fill(inner, 0)
	for y := range size.Y {
		for x := range size.X {
			if alive(x, y) {
				want.fill(image.Rect(x*side, y*side, (x+1)*side, (y+1)*side).Add(cells.Min), 1)
			}
		}
	}
	for y := range want.size.Y {
		if !bytes.Equal(paper.row(y), want.row(y)) {
			t.Fatalf("row %d of the pixels is wrong", y)
		}
	}
	if !slices.Contains(paper.bits[outer.Max.Y*paper.size.X:], 1) {
		t.Fatalf("there is no caption under the frame")
	}
}

func TestAnyFieldSurvivesDotForDot(t *testing.T) {
	skipIfShort(t)
	for name, model := range models {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			density := rapid.SampledFrom([]float64{0, 0.002, 0.05, 0.37, 0.9, 1}).Draw(t, "density")
			field := randomField(rapid.Uint64().Draw(t, "seed"), density)
			paper := onlyPage(t, Format{Raster, model}.Field(field).Bytes())
			wantCells(t, paper, model, image.Pt(80, 48), 360/12, func(x, y int) bool { return field.Ages[x][y] > 0 })
		}))
	}
}

// wantPlainBands reads a raster job without the decoder, and allows nothing but bands.
func wantPlainBands(t *testing.T, job Job, model Model) {
	t.Helper()
	command, depth, widest, most := "\x1bL", 1, 960, 90
	if model == LQ {
		command, depth, widest, most = "\x1b*\x27", 3, 1440, 75
	}
	if len(job.Bands) > most {
		t.Errorf("%d bands are more than 10 inches", len(job.Bands))
	}
	for i, band := range job.Bands {
		rest, starts := strings.CutPrefix(string(band), "\x0d\x1b\x33\x18")
		rest, ends := strings.CutSuffix(rest, "\x1b\x32\x0c")
		if starts != (i == 0) || ends != (i == len(job.Bands)-1) {
			t.Fatalf("band %d: starts the job: %v; ends it: %v", i, starts, ends)
		}
		if data, ok := strings.CutPrefix(rest, command); ok {
			columns := int(data[0]) | int(data[1])<<8
			if columns == 0 || columns > widest {
				t.Fatalf("band %d has %d columns", i, columns)
			}
			rest = data[2+columns*depth:]
		}
		if rest != "\r\n" {
			t.Fatalf("band %d ends in %q", i, rest)
		}
	}
}

func TestRasterHoldsOnlyBandsThatFitTheCarriage(t *testing.T) {
	skipIfShort(t)
	for name, model := range models {
		t.Run(name, func(t *testing.T) {
			format := Format{Raster, model}
			wantPlainBands(t, format.Field(randomField(1, 1)), model)
			most := format.capacity()
			for _, size := range []image.Point{{1, 1}, {most.X, 1}, {1, most.Y}, most, most.Div(2), most.Div(3)} {
				p := engine.Solid(engine.Box(0, 0, size.X, size.Y))
				p.Name, p.Comments = strings.Repeat("█\x1b@\f", 500), slices.Repeat([]string{"more"}, 100)
				job, err := format.Pattern(p)
				if err != nil {
					t.Fatal(err)
				}
				wantPlainBands(t, job, model)
			}
		})
	}
}

func TestBlankBandIsABareNewLine(t *testing.T) {
	if got := ninePins.band(newBitmap(image.Pt(960, 8)), 0); string(got) != "\r\n" {
		t.Errorf("got %q", got)
	}
}

func TestTextIsTheRealProgramsBytes(t *testing.T) {
	folder := material.Path(t, "original")
	for n := range 3 {
		saved, err := os.ReadFile(filepath.Join(folder, "slots", fmt.Sprintf("LIFE.SV%d", n)))
		if err != nil {
			t.Fatal(err)
		}
		want, err := os.ReadFile(filepath.Join(folder, "saves", fmt.Sprintf("SV%d.prn", n)))
		if err != nil {
			t.Fatal(err)
		}
		field, err := slot.Decode(saved)
		if err != nil {
			t.Fatal(err)
		}
		for name, model := range models {
			if got := (Format{Text, model}).Field(field).Bytes(); !bytes.Equal(got, want) {
				t.Errorf("slot %d on %s:\n%q\nwant:\n%q", n, name, got, want)
			}
		}
	}
}

func TestTextLayout(t *testing.T) {
	field := &slot.Field{Generation: 65535, Rule: slot.ThreeFour}
	field.Ages[79][0] = 7
	blank := strings.Repeat(".", 80) + "\r\n"
	want := "\x0f\x1b0" + blank[:79] + "*\r\n" + strings.Repeat(blank, 47) + "\"3-4\" Life      Gen: 65535  Pop:    1\r\n\x12\x1b2"
	if got := (Format{Style: Text}).Field(field).Bytes(); string(got) != want {
		t.Errorf("got %q", got)
	}
}

func TestPatternOfAFieldPrintsAsTheField(t *testing.T) {
	field := randomField(7, 0.01)
	for _, format := range []Format{{Raster, FX}, {Raster, LQ}, {Text, FX}} {
		job, err := format.Pattern(field.Pattern())
		if err != nil || !bytes.Equal(job.Bytes(), format.Field(field).Bytes()) {
			t.Errorf("%+v: the pages differ; error: %v", format, err)
		}
	}
}

// corners returns a sparse pattern that fills a box far from the origin.
func corners(size image.Point) (engine.Pattern, func(x, y int) bool) {
	alive := func(x, y int) bool {
		return image.Pt(x, y).In(image.Rectangle{Max: size}) && (x*x+3*y)%7 == 0 || x == size.X-1 && y == size.Y-1
	}
	var canvas engine.Canvas
	for y := range size.Y {
		for x := range size.X {
			if alive(x, y) {
				canvas.Set(x, y)
			}
		}
	}
	return canvas.Pattern().Move(engine.Point{X: engine.PowerOfTwo(80), Y: engine.NewInt(-5)}), alive
}

func TestPatternIsScaledWithSquareCells(t *testing.T) {
	skipIfShort(t)
	for _, c := range []struct {
		model        Model
		size         image.Point
		side, margin int // in pixels; in cells
	}{
		{FX, image.Pt(3, 3), 90, 1},
		{LQ, image.Pt(3, 3), 90, 1},
		{FX, image.Pt(95, 20), 30, 0},
		{FX, image.Pt(96, 20), 15, 1},
		{IBM, image.Pt(190, 225), 15, 0},
		{LQ, image.Pt(100, 400), 8, 1},
		{LQ, image.Pt(1426, 1689), 2, 0},
	} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			p, alive := corners(c.size)
			job, err := Format{Raster, c.model}.Pattern(p)
			if err != nil {
				t.Fatal(err)
			}
			wantCells(t, onlyPage(t, job.Bytes()), c.model, c.size.Add(image.Pt(2, 2).Mul(c.margin)), c.side,
				func(x, y int) bool { return alive(x-c.margin, y-c.margin) })
		})
	}
}

func TestEmptyPatternPrintsAnEmptyFrame(t *testing.T) {
	job, err := Format{}.Pattern(engine.FromRows())
	if err != nil {
		t.Fatal(err)
	}
	wantCells(t, onlyPage(t, job.Bytes()), FX, image.Pt(2, 2), 90, func(int, int) bool { return false })
}

func TestTooLargeIsRefusedWithBothSizes(t *testing.T) {
	dot := engine.FromRows("O")
	for _, c := range []struct {
		format  Format
		far     engine.Point
		phrases []string
	}{
		{Format{Raster, FX}, engine.Pt(190, 0), []string{"191 x 1 cells", "190 x 225", "--printer-model lq"}},
		{Format{Raster, IBM}, engine.Pt(0, 225), []string{"1 x 226 cells", "190 x 225"}},
		{Format{Raster, LQ}, engine.Pt(1426, 9), []string{"1427 x 10 cells", "1426 x 1689", "life convert"}},
		{Format{Text, FX}, engine.Pt(132, 0), []string{"133 x 1 cells", "132 x 77", "--print-style raster"}},
		{Format{Raster, FX}, engine.Point{X: engine.PowerOfTwo(200)}, []string{"1.60693e60 x 1 cells"}},
	} {
		_, err := c.format.Pattern(dot.Union(dot.Move(c.far)))
		for _, phrase := range c.phrases {
			if err == nil || !strings.Contains(err.Error(), phrase) {
				t.Errorf("%q is missing from: %v", phrase, err)
			}
		}
	}
}

func TestTextFromAFileStaysText(t *testing.T) {
	p := engine.FromRows("O")
	p.Author, p.Name = "a\x1b@\f\r\nb\x7f\u009b\xff", "Émile ☺ “Ω”"
	for code := range rune(0x2600) {
		p.Author += string(code)
	}
	job, err := Format{Style: Text}.Pattern(p)
	if err != nil {
		t.Fatal(err)
	}
	body := strings.TrimSuffix(strings.TrimPrefix(string(job.Bytes()), textStart), textEnd)
	want := "...\r\n.*.\r\n...\r\nB3/S23          Gen:    0  Pop:    1\r\nEmile ? \"?\"\r\na?@   b???"
	if !strings.HasPrefix(body, want) || !strings.HasSuffix(body, "...\r\n") {
		t.Errorf("got %q", body)
	}
	for line := range strings.SplitSeq(body, "\r\n") {
		if len(line) > 132 || strings.ContainsFunc(line, func(r rune) bool { return r < ' ' || r > '~' }) {
			t.Errorf("the line %q is unfit for a printer", line)
		}
	}
}

func TestCaptionWrapsAtSpaces(t *testing.T) {
	var got []string
	for _, line := range (caption{"one two three", "", "abcdefghijk", "lost"}).lines(8, 4) {
		got = append(got, string(line))
	}
	if want := []string{"one two", "three", "abcdefgh", "ijk..."}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
