// Package view maps between the plane and the screen, exactly at any zoom and
// position, and paints the cells.
//
// Between the two lies a plane of square dots, 2^zoom to a cell. On a VGA a dot
// is a pixel. The EGA's pixels are about 4/3 as tall as they are wide, so there
// four rows of dots make three of pixels.
package view

import (
	"image"
	"math"

	"bbdlife/bbd/lab/internal/figure"
	"bbdlife/engine"
	"bbdlife/engine/picture"
)

// The limits of the zoom.
const (
	MaxZoom = 5 // 32 pixels a cell
	// minZoom shows the largest pattern that a file may hold, with room to spare.
	minZoom = -1 << 17
	// closestFit keeps a small pattern from filling the screen.
	closestFit = 4
	normalZoom = 3
)

// View is a window on the plane. It is a value: its methods return another.
type View struct {
	Size image.Point // in pixels
	Tall bool        // the pixels are the EGA's

	zoom int
	// centre counts in the dots of MaxZoom, so that zooming out loses nothing.
	centre engine.Point
}

// Home returns the view around cell (0, 0), at a zoom that suits drawing.
func (v View) Home() View { return View{Size: v.Size, Tall: v.Tall, zoom: normalZoom} }

// Zoom returns k where a cell is 2^k pixels wide.
func (v View) Zoom() int { return v.zoom }

// The zooms from which cells have ages, and from which they have room for a line or a spot.
const (
	closeZoom = 2
	ruledZoom = 3
)

// Close reports whether cells are large enough to show their ages.
func (v View) Close() bool { return v.zoom >= closeZoom }

// Scale writes the zoom as pixels to cells, such as "8:1" or "1:2^20".
func (v View) Scale() string {
	side := figure.Power(engine.PowerOfTwo(max(v.zoom, -v.zoom)), 4)
	if v.zoom < 0 {
		return "1:" + side
	}
	return side + ":1"
}

// Square returns the same view in square pixels, as a picture file needs.
func (v View) Square() View {
	v.Size, v.Tall = v.dots(v.Size), false
	return v
}

// dots converts a distance in pixels.
func (v View) dots(pixels image.Point) image.Point {
	if v.Tall {
		pixels.Y = floorDiv(4*pixels.Y, 3)
	}
	return pixels
}

func floorDiv(a, b int) int { return (a - (a%b+b)%b) / b }

// scaled returns p * 2^k, rounded down.
func scaled(p engine.Point, k int) engine.Point {
	if k < 0 {
		return engine.Point{X: p.X.Rsh(-k), Y: p.Y.Rsh(-k)}
	}
	return engine.Point{X: p.X.Lsh(k), Y: p.Y.Lsh(k)}
}

func wide(p image.Point) engine.Point { return engine.Pt(p.X, p.Y) }

// narrow brings a distance within what an int holds, and still off any screen.
func narrow(p engine.Point) image.Point {
	const far = 1 << 24
	return image.Pt(p.X.Clamp(-far, far), p.Y.Clamp(-far, far))
}

// low returns the lowest bits of n.
func low(n engine.Int, bits int) int { return n.Sub(n.Rsh(bits).Lsh(bits)).Int() }

// corner returns the dot at the top left.
func (v View) corner() engine.Point {
	return scaled(v.centre, v.zoom-MaxZoom).Sub(wide(v.dots(v.Size).Div(2)))
}

// rows maps between rows of dots and of pixels, both counted from the top of
// the view. Which dots share a pixel goes with the plane, so a pan moves the
// picture without changing it.
type rows struct {
	tall  bool
	phase int
}

func (v View) rows() rows { return rows{v.Tall, low(v.corner().Y, 2)} }

func (r rows) pixel(dot int) int {
	if !r.tall {
		return dot
	}
	return (r.phase+dot)*3>>2 - r.phase*3>>2
}

// lastDot returns the lowest row of dots in a row of pixels.
func (r rows) lastDot(pixel int) int {
	if !r.tall {
		return pixel
	}
	return floorDiv(4*(pixel+r.phase*3>>2)+3, 3) - r.phase
}

// CellAt returns the cell at a pixel: the first of them, if it holds many.
func (v View) CellAt(pixel image.Point) engine.Point {
	return scaled(v.corner().Add(engine.Pt(pixel.X, v.rows().lastDot(pixel.Y))), -v.zoom)
}

// Middle returns the cell in the middle.
func (v View) Middle() engine.Point { return scaled(v.centre, -MaxZoom) }

// Grain returns the side, in cells, of the least that the view can tell apart.
func (v View) Grain() engine.Int { return engine.PowerOfTwo(max(-v.zoom, 0)) }

// Cells returns the cells that are in view, if only in part.
func (v View) Cells() engine.Rect {
	port := v.Viewport()
	return engine.Rect{Min: scaled(port.Corner, port.Shrink), Max: scaled(port.Corner.Add(engine.Pt(port.Width, port.Height)), port.Shrink)}
}

// Pixels returns the pixels that show some cells. They may lie outside the view.
func (v View) Pixels(cells engine.Rect) image.Rectangle {
	corner, rows, one := v.corner(), v.rows(), engine.Pt(1, 1)
	first := narrow(scaled(cells.Min, v.zoom).Sub(corner))
	if v.zoom > 0 {
		end := narrow(scaled(cells.Max, v.zoom).Sub(corner))
		return image.Rect(first.X, rows.pixel(first.Y), end.X, rows.pixel(end.Y))
	}
	last := narrow(scaled(cells.Max.Sub(one), v.zoom).Sub(corner))
	return image.Rect(first.X, rows.pixel(first.Y), last.X+1, rows.pixel(last.Y)+1)
}

// Cell returns the box of one cell.
func Cell(at engine.Point) engine.Rect { return engine.Rect{Min: at, Max: at.Add(engine.Pt(1, 1))} }

// Viewport returns what a pattern must draw to fill the view.
func (v View) Viewport() engine.Viewport {
	corner, enlarge := v.corner(), max(v.zoom, 0)
	first := scaled(corner, -enlarge)
	size := narrow(scaled(corner.Add(engine.Pt(v.Size.X-1, v.rows().lastDot(v.Size.Y-1))), -enlarge).Sub(first))
	return engine.Viewport{Corner: first, Shrink: max(-v.zoom, 0), Width: size.X + 1, Height: size.Y + 1}
}

// Panned returns the view moved over the plane by some pixels.
func (v View) Panned(by image.Point) View {
	v.centre = v.centre.Add(scaled(wide(v.dots(by)), MaxZoom-v.zoom))
	return v
}

// Zoomed returns the view enlarged 2^by times, with what is at a pixel kept there.
func (v View) Zoomed(by int, about image.Point) View {
	offset := wide(v.dots(about).Sub(v.dots(v.Size).Div(2)))
	fixed := v.centre.Add(scaled(offset, MaxZoom-v.zoom))
	v.zoom = min(max(v.zoom+by, minZoom), MaxZoom)
	v.centre = fixed.Sub(scaled(offset, MaxZoom-v.zoom))
	return v
}

// Homed returns the view moved by a dot or two, if that brings live cells under
// a pixel. Zooming in from afar then ends among cells, and not in the void beside them.
func (v View) Homed(pixel image.Point, cells picture.Subject) View {
	const reach, side = 2, 5
	if v.zoom >= 0 {
		return v
	}
	var lit [side * side]byte
	corner := v.corner().Add(wide(v.dots(pixel))).Sub(engine.Pt(reach, reach))
	cells.Draw(engine.Viewport{Corner: corner, Shrink: -v.zoom, Width: side, Height: side}, lit[:])
	var nearest image.Point
	least := math.MaxInt
	for i, alive := range lit {
		if by := image.Pt(i%side-reach, i/side-reach); alive != 0 && by.X*by.X+by.Y*by.Y < least {
			nearest, least = by, by.X*by.X+by.Y*by.Y
		}
	}
	v.centre = v.centre.Add(scaled(wide(nearest), MaxZoom-v.zoom))
	return v
}

// ZoomedOn is Zoomed about the middle of a cell, which stays in view however
// many cells shared its pixel.
func (v View) ZoomedOn(by int, cell engine.Point) View {
	fixed := middleOf(Cell(cell))
	offset := scaled(fixed, v.zoom-MaxZoom).Sub(scaled(v.centre, v.zoom-MaxZoom))
	v.zoom = min(max(v.zoom+by, minZoom), MaxZoom)
	v.centre = fixed.Sub(scaled(offset, MaxZoom-v.zoom))
	return v
}

func middleOf(box engine.Rect) engine.Point { return scaled(box.Min.Add(box.Max), MaxZoom-1) }

// Centred returns the view with the middle of a box in its own.
func (v View) Centred(box engine.Rect) View {
	v.centre = middleOf(box)
	return v
}

// fitting returns the closest zoom at which a box has a little room around it.
func (v View) fitting(box engine.Rect) int {
	const margin = 4
	room, size := v.dots(v.Size).Sub(image.Pt(margin, margin)), box.Max.Sub(box.Min)
	zoom := min(closestFit, engine.NewInt(room.X).BitLen()-size.X.BitLen(), engine.NewInt(room.Y).BitLen()-size.Y.BitLen())
	if need := narrow(scaled(size, zoom)); need.X > room.X || need.Y > room.Y {
		zoom--
	}
	return max(zoom, minZoom)
}

// Fitted returns the closest view of the whole of a box.
func (v View) Fitted(box engine.Rect) View {
	v.zoom = v.fitting(box)
	return v.Centred(box)
}

// Backed returns the view zoomed out, if need be, until a box of this size would fit.
func (v View) Backed(box engine.Rect) View {
	if fitting := v.fitting(box); fitting < closestFit {
		v.zoom = min(v.zoom, fitting)
	}
	return v
}

// Following returns the view that keeps all of a moving pattern in sight. It
// moves only when the pattern leaves the middle, so an oscillator does not shake it.
func (v View) Following(box engine.Rect) View {
	v = v.Backed(box)
	middle := image.Rectangle{Max: v.Size}.Inset(min(v.Size.X, v.Size.Y) / 3)
	if at := v.Pixels(box); at.Dx() <= middle.Dx() && at.Dy() <= middle.Dy() && at.Overlaps(middle) {
		return v.Panned(overhang(at, middle))
	} else if at.In(image.Rectangle{Max: v.Size}) && at.Min.Add(at.Max).Div(2).In(middle) {
		return v
	}
	return v.Centred(box)
}

// Showing returns the view moved as little as will show a cell.
func (v View) Showing(cell engine.Point) View {
	at, screen := v.Pixels(Cell(cell)), image.Rectangle{Max: v.Size}
	if !at.Overlaps(screen.Inset(-v.Size.X)) {
		return v.Centred(Cell(cell))
	}
	return v.Panned(overhang(at, screen.Inset(4)))
}

// overhang returns how far a box sticks out of a larger one.
func overhang(box, within image.Rectangle) image.Point {
	return image.Pt(
		min(box.Min.X-within.Min.X, 0)+max(box.Max.X-within.Max.X, 0),
		min(box.Min.Y-within.Min.Y, 0)+max(box.Max.Y-within.Max.Y, 0),
	)
}
