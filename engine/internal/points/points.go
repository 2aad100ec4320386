// Package points handles small patterns as lists of live cells.
package points

import (
	"image"

	"bbdlife/engine"
)

// Of lists the cells in reading order. Their places must fit in ints.
func Of(p engine.Pattern) []image.Point {
	cells := make([]image.Point, 0, p.Population().Int())
	for cell := range p.Cells() {
		cells = append(cells, image.Pt(cell.X.Int(), cell.Y.Int()))
	}
	return cells
}

// Pattern returns the Life pattern of the cells.
func Pattern(cells []image.Point) engine.Pattern {
	var canvas engine.Canvas
	for _, cell := range cells {
		canvas.Set(cell.X, cell.Y)
	}
	return canvas.Pattern()
}

// Bounds returns the smallest box that holds the cells.
func Bounds(cells []image.Point) image.Rectangle {
	var box image.Rectangle
	for _, cell := range cells {
		box = box.Union(image.Rectangle{cell, cell.Add(image.Pt(1, 1))})
	}
	return box
}
