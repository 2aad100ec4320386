// Package window is the only one that knows SDL: it shows the emulated
// machine's picture, and turns SDL's events into those of package input.
// Without cgo it has no window to offer.
package window

import "image"

// fit returns the largest 4:3 area in the middle of a window.
func fit(window image.Point) image.Rectangle {
	size := image.Pt(min(window.X, (window.Y*4+1)/3), min(window.Y, (window.X*3+2)/4))
	corner := window.Sub(size).Div(2)
	return image.Rectangle{corner, corner.Add(size)}
}

// layout is where the picture lies in the window.
type layout struct {
	points  image.Point // the window, as the mouse measures it
	pixels  image.Point // the window, as it is drawn; more than points on a HiDPI display
	picture image.Point
}

// dotAt returns the picture's dot under the mouse, which may be off the picture.
func (l layout) dotAt(mouse image.Point) image.Point {
	area := fit(l.pixels)
	// From the middle of the point, in half pixels, so that every scale agrees.
	along := func(at, points, pixels, start, length, dots int) int {
		n, d := ((2*at+1)*pixels-2*start*points)*dots, max(2*points*length, 1)
		if n < 0 {
			n -= d - 1
		}
		return n / d
	}
	return image.Pt(
		along(mouse.X, l.points.X, l.pixels.X, area.Min.X, area.Dx(), l.picture.X),
		along(mouse.Y, l.points.Y, l.pixels.Y, area.Min.Y, area.Dy(), l.picture.Y))
}
