package ui

import (
	"image"

	"bbdlife/vga/input"
)

// Tabs is a Choice that shows all of its options, side by side.
type Tabs Choice

// tab returns where an option lies, with the first at the given place.
func (t *Tabs) tab(at image.Point, index int) image.Rectangle {
	for _, option := range t.Options[:index] {
		at.X += Width(option) + 3
	}
	return Area(at, Width(t.Options[index])+2, 1)
}

// Size implements Control.
func (t *Tabs) Size() image.Point { return t.tab(image.Point{}, len(t.Options)-1).Max }

// Draw implements Control.
func (t *Tabs) Draw(c Canvas, area image.Rectangle, focused bool) {
	for i, option := range t.Options {
		tab, style := t.tab(area.Min, i), Plain
		if i == t.Index {
			style = focusStyle(focused, Marked)
		}
		c.Print(tab.Min, style, " "+option+" ")
		c.sink(tab)
	}
}

// Handle implements Interactive.
func (t *Tabs) Handle(e input.Event, area image.Rectangle) bool {
	if _, isMouse := e.(input.Mouse); !isMouse {
		return (*Choice)(t).Handle(e, area)
	}
	for i := range t.Options {
		if _, clicked := clickIn(e, t.tab(area.Min, i)); clicked {
			t.Index = i
			call(t.OnChange)
			return true
		}
	}
	return false
}
