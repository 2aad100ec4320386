package circuit

import (
	"image"

	"bbdlife/engine"
	"bbdlife/engine/internal/points"
)

// Input is a gun with a switch. The switch is an eater in front of the gun:
// there for 0, and gone for 1.
type Input struct {
	Name string
	Box  engine.Rect // around the gun and its switch

	eater engine.Pattern
	tail  engine.Pattern  // the cells of the eater that stay put while it eats
	mouth image.Rectangle // no glider outside it has yet touched the eater
}

// On reads the switch from the cells of p, which may be of any generation.
func (in Input) On(p engine.Pattern) bool { return !in.tail.Minus(p).Empty() }

// Flip returns p with the switch thrown the other way. It is safe in any
// generation: a glider that is passing the switch, or is half eaten, is taken
// out whole, and every part beyond copes with any mixture of gliders and gaps.
func (in Input) Flip(p engine.Pattern) engine.Pattern {
	cleared := p.Minus(touching(p, in.mouth))
	if in.On(p) {
		return cleared.Union(in.eater)
	}
	return cleared
}

// touching returns the cells of p in box, and the rest of any glider that is
// partly there.
func touching(p engine.Pattern, box image.Rectangle) engine.Pattern {
	const gliderOverhang = 2
	nearby := map[image.Point]bool{}
	for _, cell := range points.Of(p.Crop(toRect(box.Inset(-gliderOverhang)))) {
		nearby[cell] = true
	}
	var found engine.Canvas
	var take func(cell image.Point)
	take = func(cell image.Point) {
		if !nearby[cell] {
			return
		}
		delete(nearby, cell)
		found.Set(cell.X, cell.Y)
		for i := range 9 {
			take(cell.Add(image.Pt(i%3-1, i/3-1)))
		}
	}
	for cell := range nearby {
		if cell.In(box) {
			take(cell)
		}
	}
	return found.Pattern()
}
