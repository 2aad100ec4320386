package picture_test

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"bbdlife/engine"
	"bbdlife/engine/internal/reference"
	"bbdlife/engine/picture"
)

func still(t *testing.T, p engine.Pattern) image.Image {
	t.Helper()
	var file bytes.Buffer
	if err := picture.PNG(&file, p); err != nil {
		t.Fatal(err)
	}
	img, err := png.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	return img
}

// cellsIn reads a picture back, from the middle of each cell.
func cellsIn(img image.Image, cell int) engine.Pattern {
	var canvas engine.Canvas
	for y := range img.Bounds().Dy() / cell {
		for x := range img.Bounds().Dx() / cell {
			if _, green, _, _ := img.At(x*cell+cell/2, y*cell+cell/2).RGBA(); green > 0x8000 {
				canvas.Set(x, y)
			}
		}
	}
	return canvas.Pattern()
}

// played returns what a viewer shows of each frame.
func played(t *testing.T, file *bytes.Buffer) ([]image.Image, *gif.GIF) {
	t.Helper()
	film, err := gif.DecodeAll(file)
	if err != nil {
		t.Fatal(err)
	}
	screen := image.NewRGBA(image.Rect(0, 0, film.Config.Width, film.Config.Height))
	var shown []image.Image
	for _, part := range film.Image {
		draw.Draw(screen, part.Rect, part, part.Rect.Min, draw.Over)
		shown = append(shown, &image.RGBA{Pix: slices.Clone(screen.Pix), Stride: screen.Stride, Rect: screen.Rect})
	}
	return shown, film
}

func TestAPNGShowsEveryCell(t *testing.T) {
	for _, c := range []struct{ width, cell, margin int }{{5, 16, 1}, {200, 5, 1}, {400, 2, 1}, {4096, 1, 0}} {
		p := engine.Soup(c.width, 30, 0.6, 1).Move(engine.Point{X: engine.PowerOfTwo(70)})
		if !cellsIn(still(t, p), c.cell).SameCells(p.MoveTo(engine.Pt(c.margin, c.margin))) {
			t.Errorf("a soup %d wide is not drawn at %d pixels a cell", c.width, c.cell)
		}
	}
}

func TestAPNGShowsTheWholeOfAGrid(t *testing.T) {
	p := engine.FromRows("OO")
	p.Rule.Grid = engine.Grid{Width: 80, Height: 48}
	if img := still(t, p); img.Bounds().Size() != image.Pt(80*12+1, 48*12+1) || !cellsIn(img, 12).SameCells(p.Move(engine.Pt(40, 24))) {
		t.Errorf("the picture, of %v, differs", img.Bounds().Size())
	}
}

func TestAPNGOfNothingOrOfAVastPattern(t *testing.T) {
	if !cellsIn(still(t, engine.FromRows()), 1).Empty() {
		t.Error("nothing was drawn as something")
	}
	dot := engine.FromRows("O")
	img := still(t, dot.Union(dot.Move(engine.Point{X: engine.PowerOfTwo(200)})))
	if want := dot.Union(dot.Move(engine.Pt(2048, 0))); !cellsIn(img, 1).SameCells(want) {
		t.Errorf("the picture, of %v, differs", img.Bounds().Size())
	}
}

func TestAFilmKeepsItsFrameSteady(t *testing.T) {
	glider := engine.FromRows(".O", "..O", "OOO")
	var near, far []engine.Pattern
	for i := range 9 {
		near = append(near, reference.Step(glider, i))
		far = append(far, glider.Move(engine.Pt(-i*i*i*13, i*97)))
	}
	for _, c := range []struct {
		moments      []engine.Pattern
		corner       engine.Point
		cell, shrink int
	}{
		{append(near, engine.FromRows()), engine.Pt(-1, -1), 16, 0},
		{far, engine.Pt(-832, 0), 1, 3},
	} {
		film := picture.NewFilm(engine.Grid{})
		for _, p := range c.moments {
			film.Take(p, p.Bounds())
		}
		var file bytes.Buffer
		if err := film.Encode(&file); err != nil {
			t.Fatal(err)
		}
		shown, _ := played(t, &file)
		for i, p := range c.moments {
			var want engine.Canvas
			for cell := range p.Cells() {
				want.Set(cell.X.Int()>>c.shrink-c.corner.X.Int(), cell.Y.Int()>>c.shrink-c.corner.Y.Int())
			}
			if !cellsIn(shown[i], c.cell).SameCells(want.Pattern()) {
				t.Errorf("frame %d differs at a shrink of %d", i, c.shrink)
			}
		}
	}
}

func TestARecordingPlaysBackExactly(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	whole := image.NewPaletted(image.Rect(0, 0, 50, 40), color.Palette{color.Black, color.White, color.RGBA{255, 0, 0, 255}})
	frame := whole.SubImage(image.Rect(5, 7, 35, 27)).(*image.Paletted)
	var recorder picture.Recorder
	var want []*image.RGBA
	for i := range 30 {
		for range i % 4 {
			frame.SetColorIndex(5+random.IntN(30), 7+random.IntN(20), uint8(random.IntN(3)))
		}
		if i%10 == 8 {
			frame.Palette[0] = color.RGBA{0, 0, uint8(i), 255}
		}
		if i == 20 { // no colour is left to be the see-through one
			frame.Palette = append(frame.Palette, slices.Repeat(color.Palette{color.White}, 253)...)
		}
		if err := recorder.Add(frame, time.Duration(i)*10*time.Millisecond); err != nil {
			t.Fatal(err)
		}
		want = append(want, image.NewRGBA(image.Rect(0, 0, 30, 20)))
		draw.Draw(want[i], want[i].Rect, frame, frame.Rect.Min, draw.Src)
	}
	if recorder.Add(whole, 0) == nil {
		t.Error("a frame of another size was taken")
	}
	var file bytes.Buffer
	if err := recorder.Encode(&file); err != nil {
		t.Fatal(err)
	}
	shown, film := played(t, &file)
	if len(shown) != len(want) || film.LoopCount != 0 {
		t.Fatalf("%d frames, with a loop count of %d", len(shown), film.LoopCount)
	}
	for i := range want {
		if !bytes.Equal(shown[i].(*image.RGBA).Pix, want[i].Pix) || film.Delay[i] != max(i, 2) {
			t.Errorf("frame %d differs, or its delay of %d", i, film.Delay[i])
		}
	}
}

func TestAFullRecorderKeepsWhatItHas(t *testing.T) {
	frame := image.NewPaletted(image.Rect(0, 0, 1, 1), color.Palette{color.Black})
	var recorder picture.Recorder
	var file bytes.Buffer
	if recorder.Encode(&file) == nil {
		t.Error("a GIF of no frames was written")
	}
	var err error
	for err == nil {
		err = recorder.Add(frame, 0)
	}
	if !errors.Is(err, picture.ErrFull) || recorder.Encode(&file) != nil {
		t.Fatal(err)
	}
	if shown, _ := played(t, &file); len(shown) != picture.MaxFrames || recorder.Frames() != picture.MaxFrames {
		t.Errorf("%d frames were written, of %d", len(shown), recorder.Frames())
	}
}
