package wars

import (
	"image"

	"bbdlife/bbd/internal/ui"
	"bbdlife/vga/input"
)

// command is something that a key does. If it has an area, a click there does
// it too, and if it has a label as well, it is drawn there.
type command struct {
	key     input.Chord
	label   string
	area    image.Rectangle
	current bool // it is the tab or the stamp in use
	do      func()
}

// inRow lays commands out along a bar.
func inRow(at image.Point, commands ...command) []command {
	for i, c := range commands {
		commands[i].area = ui.Area(at, ui.Width(c.key.String()+c.label)+3, 1)
		at.X = commands[i].area.Max.X
	}
	return commands
}

// keyBar lays commands out along the bottom row.
func keyBar(commands ...command) []command { return inRow(image.Pt(0, keyRow), commands...) }

// calledBy takes an event with the mouse in characters.
func (c command) calledBy(e input.Event) bool {
	switch e := e.(type) {
	case input.Key:
		return e.Chord == c.key || e.Chord&^input.Shift == c.key && c.key >= 'a' && c.key <= 'z'
	case input.Mouse:
		// After Enter something else lies under the pointer, which a double click is not meant for.
		return ui.IsClick(e) && e.At.In(c.area) && (!e.Double || c.key != input.Enter)
	}
	return false
}

func (c command) draw(s screen) {
	if c.label == "" {
		return
	}
	at, key := c.area.Min, c.key.String()
	switch {
	case c.current:
		style := s.chosen
		if at.Y == tabRow {
			style = s.strong
		}
		s.print(at.X, at.Y, style, ui.Fit(" "+key+" "+c.label, c.area.Dx()))
	case at.Y == tabRow || at.Y == keyRow:
		at.X = s.print(at.X+1, at.Y, s.barKey, key)
		s.canvas.Print(at, ui.Plain, " "+c.label)
	default:
		s.print(s.print(at.X+1, at.Y, s.key, key)+1, at.Y, s.desk, c.label)
	}
}
