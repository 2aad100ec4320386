package game

import (
	"image"

	"bbdlife/engine"
)

// Shape is a small pattern to stamp on a board, with its corner at (0, 0).
type Shape struct {
	Name  string
	Size  image.Point
	Cells []image.Point
}

// ShapeOf returns the shape of a pattern of few cells.
func ShapeOf(p engine.Pattern) Shape {
	p = p.MoveTo(engine.Pt(0, 0))
	shape := Shape{Name: p.Name, Size: image.Pt(p.Bounds().Width().Int(), p.Bounds().Height().Int())}
	for cell := range p.Cells() {
		shape.Cells = append(shape.Cells, image.Pt(cell.X.Int(), cell.Y.Int()))
	}
	return shape
}

// Turn returns the shape in another orientation.
func (s Shape) Turn(o engine.Orientation) Shape {
	turned := Shape{s.Name, s.Size, make([]image.Point, len(s.Cells))}
	if o&engine.Transpose != 0 {
		turned.Size = image.Pt(s.Size.Y, s.Size.X)
	}
	for i, p := range s.Cells {
		if o&engine.Transpose != 0 {
			p.X, p.Y = p.Y, p.X
		}
		if o&engine.FlipX != 0 {
			p.X = turned.Size.X - 1 - p.X
		}
		if o&engine.FlipY != 0 {
			p.Y = turned.Size.Y - 1 - p.Y
		}
		turned.Cells[i] = p
	}
	return turned
}

// Fits reports whether the shape, as it lies, is no larger than an area.
func (s Shape) Fits(area image.Rectangle) bool { return s.Size.X <= area.Dx() && s.Size.Y <= area.Dy() }

// Area returns the squares that the shape covers when its corner is at the given one.
func (s Shape) Area(corner image.Point) image.Rectangle {
	return image.Rectangle{corner, corner.Add(s.Size)}
}
