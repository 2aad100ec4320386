package stage

import (
	"context"
	"image"

	"bbdlife/engine"
	"bbdlife/engine/identify"
)

// scale is how large cells are drawn. Above halfBlocks, a half block stands for
// a square of 2^scale cells each way.
type scale int

const (
	large      scale = iota - 1 // two characters to a cell
	halfBlocks                  // two cells to a character
)

// cells returns how many cells an area of characters shows.
func (s scale) cells(characters image.Point) image.Point {
	if s == large {
		return image.Pt(characters.X/2, characters.Y)
	}
	return image.Pt(characters.X<<s, 2*characters.Y<<s)
}

// characters returns the area that shows so many cells.
func (s scale) characters(cells image.Point) image.Point {
	if s == large {
		return image.Pt(2*cells.X, cells.Y)
	}
	return image.Pt((cells.X-1)>>s+1, (cells.Y-1)>>(s+1)+1)
}

// Heights, in rows of characters.
const (
	largeRows = 12 // the most for large cells
	openRows  = 14 // the least for small ones that will move or spread
	maxRows   = 48 // more than a screen, since the page scrolls
)

// camera says which cells are in view.
type camera struct {
	size      image.Point // in characters
	scale     scale
	centre    image.Point     // the cell in the middle
	reach     image.Rectangle // what must be in view at first
	behaviour identify.Behaviour
}

// aim frames a pattern: tightly if it stays put, and with room to move otherwise.
func aim(p engine.Pattern, b identify.Behaviour, columns int) camera {
	c := camera{reach: reach(p, b), behaviour: b, scale: large}
	c.centre = middle(c.reach)
	needs := func(box image.Rectangle) image.Point { return c.scale.characters(box.Size().Add(image.Pt(2, 2))) }
	if size := needs(c.reach); size.X > columns || size.Y > largeRows || b.Class == identify.Growing {
		// It is better to lose the farthest sparks than to blur every cell.
		drawn := rectangle(p.Bounds())
		for c.scale = halfBlocks; needs(drawn).X > columns || needs(drawn).Y > maxRows; {
			c.scale++
		}
	}
	c.size = needs(c.reach)
	c.size.X = min(c.size.X, columns)
	if b.Class != identify.StillLife && b.Class != identify.Oscillator {
		const headroom = 3
		c.size = image.Pt(columns, max(c.size.Y+headroom, openRows))
		if c.scale == large {
			c.size.Y = largeRows
		}
	}
	c.keep(rectangle(p.Bounds()), 1)
	c.reach = c.reach.Intersect(c.view())
	if b.Class == identify.Growing && !c.travels() {
		c.makeRoomForOutput(p)
	}
	return c
}

func (c *camera) travels() bool { return c.behaviour.Dx != 0 || c.behaviour.Dy != 0 }

// makeRoomForOutput sets a gun at the side of the stage away from where it shoots.
func (c *camera) makeRoomForOutput(p engine.Pattern) {
	const flight = 200 // generations
	if u, err := newUniverse(p); err == nil && u.Step(context.Background(), engine.NewInt(c.behaviour.Period+flight)) == nil {
		c.keep(rectangle(u.Bounds()), 0)
		c.keep(c.reach, sparks)
	}
}

// sparks is room for the phases of a gun or a puffer, which reach does not know.
const sparks = 4

// reach returns the box that holds every phase of an oscillator, or of a ship as
// seen from alongside. For anything else it is the box of the cells.
func reach(p engine.Pattern, b identify.Behaviour) image.Rectangle {
	box := rectangle(p.Bounds())
	if b.Class != identify.Oscillator && b.Class != identify.Spaceship {
		return box
	}
	u, err := newUniverse(p)
	for gen := 1; err == nil && gen < b.Period; gen++ {
		err = u.Step(context.Background(), engine.NewInt(1))
		box = box.Union(rectangle(u.Bounds()).Sub(travelled(b, gen)))
	}
	return box
}

func travelled(b identify.Behaviour, generation int) image.Point {
	return image.Pt(b.Dx, b.Dy).Mul(generation).Div(max(b.Period, 1))
}

func middle(r image.Rectangle) image.Point { return r.Min.Add(r.Size().Div(2)) }

// view returns the cells that are on the stage.
func (c *camera) view() image.Rectangle {
	size := c.scale.cells(c.size)
	corner := c.centre.Sub(size.Div(2))
	return image.Rectangle{corner, corner.Add(size)}
}

// follow moves the camera after a step. It lets a ship or a puffer cross the
// stage and then keeps pace with it. It stays on a gun, whose output leaves. It
// keeps anything else in view for as long as all of it fits.
func (c *camera) follow(bounds image.Rectangle, generation int) {
	b := c.behaviour
	switch {
	case c.travels():
		margin := 1
		if b.Class == identify.Growing {
			margin = sparks
		}
		c.keep(c.reach.Add(travelled(b, generation)), margin)
	case bounds.Empty(), b.Class != 0 && b.Class <= identify.Growing:
	default:
		if c.scale == large && !c.holds(bounds) {
			c.scale = halfBlocks
		}
		if c.holds(bounds) {
			c.keep(bounds, 1)
		}
	}
}

func (c *camera) holds(box image.Rectangle) bool {
	view := c.view()
	return box.Dx() <= view.Dx() && box.Dy() <= view.Dy()
}

// keep moves as little as brings a box into view, with as much of a margin as fits.
func (c *camera) keep(box image.Rectangle, margin int) {
	for margin > 0 && !c.holds(box.Inset(-margin)) {
		margin--
	}
	box = box.Inset(-margin)
	view := c.view()
	c.centre.X += max(box.Max.X-view.Max.X, 0) + min(box.Min.X-view.Min.X, 0)
	c.centre.Y += max(box.Max.Y-view.Max.Y, 0) + min(box.Min.Y-view.Min.Y, 0)
}
