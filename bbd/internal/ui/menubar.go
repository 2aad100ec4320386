package ui

import (
	"image"

	"bbdlife/vga/input"
)

// Heading is a menu on a MenuBar.
type Heading struct {
	Label string // an & marks the letter that opens it, with Alt
	Items func() []Item
}

// MenuBar is the top row of a screen. F10, a click, or Alt and a heading's
// letter pulls a menu down, and each item's Key works while all are up.
type MenuBar struct {
	Headings []Heading

	pulled *Menu
	index  int
}

// Open reports whether a menu is pulled down.
func (b *MenuBar) Open() bool { return b.pulled != nil && !b.pulled.Closed() }

// Close puts away the menu that is down, if one is.
func (b *MenuBar) Close() { b.pulled = nil }

func (b *MenuBar) area(index int) image.Rectangle {
	x := 1
	for _, h := range b.Headings[:index] {
		x += hotWidth(h.Label) + 2
	}
	return Area(image.Pt(x, 0), hotWidth(b.Headings[index].Label)+2, 1)
}

func (b *MenuBar) pull(index int) {
	b.index = (index + len(b.Headings)) % len(b.Headings)
	b.pulled = &Menu{Items: b.Headings[b.index].Items, column: new(b.area(b.index).Min.X - 1)}
}

// Draw draws the bar, and the menu that is down.
func (b *MenuBar) Draw(c Canvas) {
	c.Fill(image.Rect(0, 0, c.Size().X, 1), Plain)
	for i, h := range b.Headings {
		printHot(c, b.area(i).Min, focusStyle(b.Open() && i == b.index, Plain), " "+h.Label+" ")
	}
	if b.Open() {
		b.pulled.Draw(c)
	}
}

// Handle takes an event as the program got it, and reports whether it used it.
func (b *MenuBar) Handle(c Canvas, e input.Event) bool {
	chord := chordOf(e)
	mouse, isMouse := InCells(c, e).(input.Mouse)
	for i, h := range b.Headings {
		pointed := isMouse && mouse.At.In(b.area(i))
		switch {
		case pointed && mouse.Action == input.Press && b.Open() && i == b.index:
			b.pulled.Close()
			return true
		case pointed && (mouse.Action == input.Press || b.Open() && i != b.index), chord.Has(input.Alt) && pressesHotKey(chord, h.Label):
			b.pull(i)
			return true
		}
	}
	switch {
	case !b.Open() && chord == input.F10:
		b.pull(0)
	case !b.Open():
		return b.shortcut(chord)
	case chord == input.F10:
		b.pulled.Close()
	case chord == input.Left:
		b.pull(b.index - 1)
	case chord == input.Right:
		b.pull(b.index + 1)
	default:
		b.pulled.Handle(c, e)
	}
	return true
}

// Shortcuts returns the items that have keys. Of several with one key, it has
// the first that is enabled, or else the first.
func (b *MenuBar) Shortcuts() map[input.Chord]Item {
	items := map[input.Chord]Item{}
	for _, h := range b.Headings {
		for _, it := range h.Items() {
			if first, taken := items[it.Key]; it.Key != 0 && (!taken || !first.enabled() && it.enabled()) {
				items[it.Key] = it
			}
		}
	}
	return items
}

// shortcut chooses the item whose Key was pressed. Where no item has Shift and
// that letter, the letter works in either case.
func (b *MenuBar) shortcut(chord input.Chord) bool {
	if chord == 0 {
		return false
	}
	items := b.Shortcuts()
	it, found := items[chord]
	if !found && chord.Bare() < input.Enter {
		it, found = items[chord&^input.Shift]
	}
	new(Menu).choose(it)
	return found
}
