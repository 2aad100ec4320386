package escp

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"io"
	"slices"

	"bbdlife/font"
)

// The paper is US Letter. At 360 dpi a dot of either head is a whole number of pixels.
const (
	paperWidth  = inch * 17 / 2
	paperHeight = inch * 11
	sideMargin  = (paperWidth - carriageInches*inch) / 2
	topMargin   = (paperHeight - pageInches*inch) / 2

	pictureDPI = 360
	pixel      = inch / pictureDPI
)

// WritePNG writes a picture of the whole sheet, black on white.
func (p Page) WritePNG(w io.Writer) error {
	paper := p.draw()
	var file bytes.Buffer
	err := png.Encode(&file, &image.Paletted{
		Pix: paper.bits, Stride: paper.size.X, Rect: image.Rectangle{Max: paper.size},
		Palette: color.Palette{color.White, color.Black},
	})
	if err != nil {
		return err
	}
	const afterHeader = 8 + 25 // the signature and the IHDR chunk
	_, err = w.Write(slices.Insert(file.Bytes(), afterHeader, densityChunk()...))
	return err
}

// densityChunk lets other programs print the picture at its true size.
func densityChunk() []byte {
	const (
		perMetre = pictureDPI * 10_000 / 254
		inMetres = 1
	)
	body := binary.BigEndian.AppendUint32([]byte("pHYs"), perMetre)
	body = append(binary.BigEndian.AppendUint32(body, perMetre), inMetres)
	chunk := append(binary.BigEndian.AppendUint32(nil, uint32(len(body)-len("pHYs"))), body...)
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(body))
}

func (p Page) draw() bitmap {
	paper := newBitmap(image.Pt(paperWidth/pixel, paperHeight/pixel))
	for _, s := range p.strikes {
		s.draw(paper)
	}
	return paper
}

func (s strike) draw(paper bitmap) {
	origin := s.at.Add(image.Pt(sideMargin, topMargin))
	pixels := func(column, row int) image.Rectangle {
		r := tile(origin, image.Pt(column, row), s.step)
		return image.Rectangle{r.Min.Div(pixel), r.Max.Div(pixel)}
	}
	depth := max(s.pins/8, 1)
	for i, code := range s.data {
		first := pixels(i/depth, 0)
		if first.Min.X >= paper.size.X {
			return
		}
		if s.pins == 0 {
			paper.glyph(font.CGA8x8, code, first.Min, first.Size())
			continue
		}
		for pin := range 8 {
			if code<<pin&0x80 != 0 {
				paper.fill(pixels(i/depth, i%depth*8+pin), 1)
			}
		}
	}
}
