package ui

import (
	"cmp"
	"image"

	"bbdlife/vga/input"
)

// List is a column of items with a scroll bar. One of them is current.
type List struct {
	Width, Height int
	Items         []string
	Index         int    // -1 for none
	OnChange      func() // the user made another item current
	OnPick        func() // Enter or a double click

	scroll Scroll
	shown  int // the Index that scroll last revealed
	page   int // and in how many rows
}

// SetItems replaces the items, and makes the one at index current.
func (l *List) SetItems(items []string, index int) {
	l.Items, l.Index, l.shown = items, max(min(index, len(items)-1), 0), -1
	l.scroll.To(min(l.scroll.Top, l.Index), len(items), l.Height)
}

// Size implements Control.
func (l *List) Size() image.Point { return image.Pt(l.Width, l.Height) }

// follow keeps the current item in view, unless the user has scrolled away from it.
func (l *List) follow(area image.Rectangle) {
	if (l.shown != l.Index || l.page != area.Dy()) && l.Index >= 0 {
		l.scroll.Reveal(l.Index, len(l.Items), area.Dy())
		l.shown, l.page = l.Index, area.Dy()
	}
}

// Draw implements Control.
func (l *List) Draw(c Canvas, area image.Rectangle, focused bool) {
	l.follow(area)
	c.Fill(area, Well)
	for y := 0; y < area.Dy() && l.scroll.Top+y < len(l.Items); y++ {
		style := Well
		if l.scroll.Top+y == l.Index {
			style = focusStyle(focused, Marked)
		}
		c.Print(area.Min.Add(image.Pt(0, y)), style, Fit(" "+l.Items[l.scroll.Top+y], area.Dx()-1))
	}
	l.scroll.DrawBar(c, area, len(l.Items))
	c.sink(area)
}

// Handle implements Interactive.
func (l *List) Handle(e input.Event, area image.Rectangle) bool {
	l.follow(area)
	defer l.follow(area)
	if mouse, ok := e.(input.Mouse); ok {
		return l.scroll.point(mouse, area, len(l.Items)) || l.click(mouse, area)
	}
	if by, moves := travel(chordOf(e), len(l.Items), area.Dy()); moves {
		l.choose(l.Index + by)
		return true
	}
	if chordOf(e) != input.Enter || l.OnPick == nil || len(l.Items) == 0 {
		return false
	}
	l.OnPick()
	return true
}

// Steer takes the keys that move up and down, for a list that lacks the focus.
func (l *List) Steer(e input.Event) bool {
	switch chordOf(e) {
	case input.Up, input.Down, input.PgUp, input.PgDn:
		return l.Handle(e, image.Rect(0, 0, l.Width, cmp.Or(l.page, l.Height)))
	}
	return false
}

func (l *List) click(mouse input.Mouse, area image.Rectangle) bool {
	at, clicked := clickIn(mouse, area)
	if index := l.scroll.Top + at.Y - area.Min.Y; clicked && index < len(l.Items) {
		l.choose(index)
		if mouse.Double {
			call(l.OnPick)
		}
	}
	return clicked
}

func (l *List) choose(index int) {
	l.shown = -1
	if index = max(min(index, len(l.Items)-1), 0); index != l.Index && len(l.Items) > 0 {
		l.Index = index
		call(l.OnChange)
	}
}
