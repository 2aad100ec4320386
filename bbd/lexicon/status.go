package lexicon

import (
	"image"

	"bbdlife/bbd/internal/ui"
	"bbdlife/vga"
	"bbdlife/vga/input"
)

const statusRow = vga.Rows - 1

// hint is a key on the status line. A click on it presses the key.
type hint struct {
	key   input.Chord
	label string
}

func (h hint) name() string {
	if h.key == input.Backspace {
		return "BkSp"
	}
	return h.key.String()
}

// width counts the gap after the hint too.
func (h hint) width() int { return ui.Width(h.name()+h.label) + 3 }

// hints returns the keys that matter most just now. The menus have the rest.
func (b *Browser) hints() []hint {
	help, quit := hint{helpKey, "Help"}, hint{quitKey, "Quit"}
	if b.sheet == nil {
		scope := hint{fullTextKey, "Full text"}
		if b.index.query.FullText {
			scope.label = "Terms"
		}
		return []hint{help, {input.Enter, "Open"}, scope, {filterKey, "Filter"}, {input.Esc, "Clear"}, {input.F10, "Menu"}, quit}
	}
	enter, esc := hint{input.Enter, "Run"}, hint{input.Esc, "Index"}
	if b.running {
		enter.label, esc.label = "Stop", "Stop"
	}
	if _, onLink := b.sheet.link(); onLink || b.stage() == nil {
		return []hint{help, {input.Enter, "Follow"}, {input.Tab, "Next link"}, {input.Backspace, "Back"}, esc, quit}
	}
	if b.stage().Generation() > 0 {
		return []hint{help, enter, {'s', "Step"}, {'r', "Rewind"}, {lifeKey, "LIFE.EXE"}, {copyKey, "Copy"}, esc}
	}
	return []hint{help, enter, {'s', "Step"}, {input.Tab, "Link"}, {lifeKey, "LIFE.EXE"}, {copyKey, "Copy"}, esc}
}

func (b *Browser) drawStatus(c ui.Canvas) {
	c.Fill(image.Rect(0, statusRow, vga.Columns, vga.Rows), ui.Plain)
	x := 1
	for _, h := range b.hints() {
		after := c.Print(image.Pt(x, statusRow), ui.Hot, h.name())
		c.Print(image.Pt(after+1, statusRow), ui.Plain, h.label)
		x += h.width()
	}
}

func (b *Browser) clickStatus(mouse input.Mouse) {
	x := 0
	for _, h := range b.hints() {
		if x += h.width(); mouse.At.X < x {
			b.press(input.Key{Chord: h.key})
			return
		}
	}
}
