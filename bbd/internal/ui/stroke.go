package ui

import (
	"image"
	"iter"
)

// Stroke yields the points of an unbroken line, both ends included, so that a
// fast drag of the mouse leaves no gaps.
func Stroke(from, to image.Point) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		d := to.Sub(from)
		steps := max(d.X, -d.X, d.Y, -d.Y)
		along := func(distance, step int) int {
			if distance < 0 {
				return -((-distance*step*2 + steps) / (2 * steps))
			}
			return (distance*step*2 + steps) / (2 * steps)
		}
		if !yield(from) {
			return
		}
		for step := 1; step <= steps; step++ {
			if !yield(from.Add(image.Pt(along(d.X, step), along(d.Y, step)))) {
				return
			}
		}
	}
}
