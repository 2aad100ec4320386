package host

import (
	"context"
	"fmt"
	"image"
	"image/png"
	"io"
	"math"
	"os"
	"path/filepath"

	"bbdlife/bbd/disk"
)

// screenshot saves the program's screen, without the menu, under a new name.
func (m *machine) screenshot() {
	picture := asOnMonitor(m.picture(m.started[m.current].Draw()))
	var path string
	m.background("the screenshot", func(context.Context) error {
		if err := os.MkdirAll(m.SlotFolder, 0o777); err != nil {
			return fmt.Errorf("cannot save a screenshot: %w", err)
		}
		for n := 1; ; n++ {
			path = filepath.Join(m.SlotFolder, fmt.Sprintf("LIFE%04d.PNG", n))
			if _, err := os.Lstat(path); err != nil {
				return writePNG(path, picture)
			}
		}
	}, func() { m.notify("Saved " + path) })
}

func writePNG(path string, picture image.Image) error {
	return disk.WriteFile(path, func(w io.Writer) error { return png.Encode(w, picture) })
}

// asOnMonitor enlarges a picture by the small whole numbers that bring it
// nearest to 4:3, since only the VGA's graphics have square dots.
func asOnMonitor(picture *image.Paletted) *image.Paletted {
	size := picture.Rect.Size()
	var by image.Point
	least := math.Inf(1)
	for across := 2; across <= 3; across++ {
		down := float64(across*size.X) * 3 / 4 / float64(size.Y)
		if miss := math.Abs(math.Round(down)/down - 1); miss < least {
			by, least = image.Pt(across, int(math.Round(down))), miss
		}
	}
	large := image.NewPaletted(image.Rect(0, 0, size.X*by.X, size.Y*by.Y), picture.Palette)
	for i := range large.Pix {
		large.Pix[i] = picture.ColorIndexAt(i%large.Stride/by.X, i/large.Stride/by.Y)
	}
	return large
}
