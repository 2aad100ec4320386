package life

import (
	"image"

	"bbdlife/bbd/internal/ui"
	"bbdlife/engine/slot"
	"bbdlife/vga/input"
)

var moves = map[input.Chord]image.Point{
	input.Home: {-1, -1}, input.Up: {0, -1}, input.PgUp: {1, -1},
	input.Left: {-1, 0}, input.Right: {1, 0},
	input.End: {-1, 1}, input.Down: {0, 1}, input.PgDn: {1, 1},
}

// asBIOS merges the chords that the PC's BIOS did not tell apart.
func asBIOS(chord input.Chord) input.Chord {
	if key := chord.Bare(); key != input.Tab && key < input.F1 {
		chord &^= input.Shift
	}
	switch chord {
	case input.Ctrl | 'm':
		return input.Enter
	case input.Ctrl | '[', input.Ctrl | input.Esc:
		return input.Esc
	case input.Ctrl | input.Space:
		return input.Space
	}
	return chord
}

// extended reports whether the BIOS gave a key as a zero and a scan code.
func extended(chord input.Chord) bool {
	return chord.Bare() >= input.Up || chord == input.Shift|input.Tab
}

func quits(chord input.Chord) bool { return chord == input.Esc || chord == input.Ctrl|'c' }

func (p *Program) press(key input.Key) {
	chord := asBIOS(key.Chord)
	p.lastKey = p.host.Now()
	switch p.mode {
	case editing:
		p.command(chord)
	case running:
		p.mode = editing
		if quits(chord) {
			p.mode = onClosing
		}
	case onHelp:
		// F1 is an extended key, whose turn in Draw Mode comes only now.
		p.mode = editing
		p.drawUnderCursor()
	case askingSave, askingRead:
		p.chooseSlot(key, chord)
	case askingOverwrite:
		p.mode = editing
		if chord == 'y' {
			p.save(p.target)
		}
	case onTitle, onMessage:
		p.mode = editing
	case onClosing:
		p.host.Quit()
	}
}

func (p *Program) command(chord input.Chord) {
	switch {
	case chord == input.F1:
		p.mode = onHelp
	case extended(chord):
		p.cursor = p.cursor.Add(moves[chord]).Mod(fieldArea)
		p.drawUnderCursor()
	case quits(chord):
		p.mode = onClosing
	case chord == input.Space:
		p.toggle(p.cursor)
	case chord == input.Enter:
		p.stepOnce()
		p.mode = running
	case chord == 's':
		p.stepOnce()
	case chord == 'c':
		p.field = slot.Field{Rule: p.field.Rule}
	case chord == 'r':
		p.field = p.random.field(p.field.Rule)
	case chord == 'l':
		p.field.Rule, p.field.Generation = slot.ThreeFour-p.field.Rule, 0
		p.snapshot = p.field
	case chord == 'u':
		p.field, p.snapshot = p.snapshot, p.field
	case chord == 'p':
		p.print()
	case chord == input.Ctrl|'s':
		p.mode = askingSave
	case chord == input.Ctrl|'r':
		p.mode = askingRead
	}
}

func (p *Program) chooseSlot(key input.Key, chord input.Chord) {
	n, isDigit := key.Digit()
	switch {
	case chord == input.Esc:
		p.mode = editing
	case !isDigit:
	case p.mode == askingRead:
		p.read(n)
	default:
		p.saveIfFree(n)
	}
}

// stepOnce takes the snapshot whenever the counter is 0, even if it has only wrapped.
func (p *Program) stepOnce() {
	if p.field.Generation == 0 {
		p.snapshot = p.field
	}
	advance(&p.field, 1)
}

func (p *Program) drawUnderCursor() {
	if p.drawMode {
		p.toggle(p.cursor)
	}
}

func (p *Program) toggle(cell image.Point) {
	age := &p.field.Ages[cell.X][cell.Y]
	*age = 1 - min(*age, 1)
	p.field.Generation = 0
}

// point draws with the left button and erases with the right, as Space would.
func (p *Program) point(mouse input.Mouse) {
	from := p.pen
	if mouse.Action == input.Press {
		from = &mouse.At
	}
	p.pen = nil
	if from == nil || mouse.Action == input.Release || p.mode != editing && p.mode != running ||
		mouse.Button != input.LeftButton && mouse.Button != input.RightButton {
		return
	}
	p.pen = &mouse.At
	for cell := range ui.Stroke(*from, mouse.At) {
		if cell.In(fieldArea) && (p.field.Ages[cell.X][cell.Y] == 0) == (mouse.Button == input.LeftButton) {
			p.toggle(cell)
		}
	}
}
