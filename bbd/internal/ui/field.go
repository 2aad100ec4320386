package ui

import (
	"image"
	"slices"
	"unicode"

	"bbdlife/vga/input"
)

// maxFieldLength is more than any path or expression needs.
const maxFieldLength = 4096

// Field is one line of text to edit.
type Field struct {
	Width    int
	OnChange func()
	// Clipboard, if set, supplies the text for Ctrl-V.
	Clipboard func() string

	text  []rune
	caret int
	// offered is set while the text is a suggestion, which typing replaces.
	offered bool
}

// NewField returns a field that offers the given text.
func NewField(width int, text string) *Field {
	f := &Field{Width: width}
	f.Offer(text)
	return f
}

// Text returns what the field holds.
func (f *Field) Text() string { return string(f.text) }

// Offer puts in a text that typing replaces, and that the cursor keys keep.
func (f *Field) Offer(text string) {
	f.text = []rune(text)
	f.caret, f.offered = len(f.text), text != ""
}

// Point puts the caret at a character, counted from 0.
func (f *Field) Point(at int) { f.moveTo(at) }

// Size implements Control.
func (f *Field) Size() image.Point { return image.Pt(f.Width, 1) }

// scrolled returns how many characters are hidden on the left.
func (f *Field) scrolled(area image.Rectangle) int { return max(f.caret-area.Dx()+1, 0) }

// Draw implements Control.
func (f *Field) Draw(c Canvas, area image.Rectangle, focused bool) {
	hidden := f.scrolled(area)
	c.Fill(area, Well)
	c.Print(area.Min, focusStyle(focused && f.offered, Well), Cut(string(f.text[hidden:]), area.Dx()))
	c.sink(area)
	if focused {
		c.caret(area.Min.Add(image.Pt(f.caret-hidden, 0)))
	}
}

// Handle implements Interactive.
func (f *Field) Handle(e input.Event, area image.Rectangle) bool {
	if at, clicked := clickIn(e, area); clicked {
		return f.moveTo(f.scrolled(area) + at.X - area.Min.X)
	}
	switch e := e.(type) {
	case input.Text:
		return f.replace(f.caret, f.caret, string(e))
	case input.Key:
		return f.press(e)
	}
	return false
}

func (f *Field) press(key input.Key) bool {
	if key.Text != 0 {
		return f.replace(f.caret, f.caret, string(key.Text))
	}
	switch key.Chord {
	case input.Left:
		return f.moveTo(f.caret - 1)
	case input.Right:
		return f.moveTo(f.caret + 1)
	case input.Home:
		return f.moveTo(0)
	case input.End:
		return f.moveTo(len(f.text))
	case input.Backspace:
		return f.replace(max(f.caret-1, 0), f.caret, "")
	case input.Del:
		return f.replace(f.caret, min(f.caret+1, len(f.text)), "")
	case input.Ctrl | 'a':
		f.Offer(f.Text())
		return true
	case input.Ctrl | 'v':
		return f.Clipboard != nil && f.replace(f.caret, f.caret, f.Clipboard())
	}
	return false
}

func (f *Field) moveTo(caret int) bool {
	f.caret, f.offered = min(max(caret, 0), len(f.text)), false
	return true
}

func (f *Field) replace(from, to int, text string) bool {
	if f.offered {
		from, to = 0, len(f.text)
	}
	var typed []rune
	for _, r := range text {
		if len(f.text)-(to-from)+len(typed) >= maxFieldLength {
			break
		}
		if !unicode.IsControl(r) {
			typed = append(typed, r)
		}
	}
	f.text = slices.Replace(f.text, from, to, typed...)
	f.moveTo(from + len(typed))
	call(f.OnChange)
	return true
}
