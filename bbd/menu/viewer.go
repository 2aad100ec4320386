package menu

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"bbdlife/bbd/internal/ui"
	"bbdlife/vga"
	"bbdlife/vga/input"
)

// pageArea lies between the viewer's two bars.
var pageArea = image.Rect(0, 1, vga.Columns, vga.Rows-1)

const viewerHelp = `Up, Down, wheel     A line
PgUp, PgDn, Space   A page
Home, End           The top, the end
/ or Ctrl-F         Search, in any letter case
N or F3             The next place; Shift-N, the one before
Ctrl-C              Copy the page on the screen
Esc                 Back to the menu`

// viewer shows a text in the magazine's markup.
type viewer struct {
	title  string
	lines  []line
	scroll ui.Scroll

	sought []rune
	found  image.Point // its column and line; the line is -1 if there is none
	notice string      // in place of the keys, until the next one
}

func newViewer(title, text string) *viewer {
	return &viewer{title: title, lines: typeset(text), found: image.Pt(0, -1)}
}

func (p *Program) handleViewer(e input.Event) {
	v := p.viewer
	key, isKey := e.(input.Key)
	if isKey {
		v.notice = ""
	}
	switch key.Chord {
	case input.Esc:
		p.viewer = nil
	case input.F1:
		p.boxes.Push(ui.Message("Reading", viewerHelp))
	case '/', input.Ctrl | 'f':
		p.askWhatToFind()
	case 'n', input.F3:
		p.findAgain(1)
	case input.Shift | 'n', input.Shift | input.F3:
		p.findAgain(-1)
	case input.Ctrl | 'c':
		p.host.SetClipboard(v.pageText())
		v.notice = "This page is on the clipboard."
	case input.Space:
		v.move(input.Key{Chord: input.PgDn})
	default:
		v.move(e)
	}
}

func (v *viewer) move(e input.Event) {
	if mouse, ok := e.(input.Mouse); ok && mouse.Action == input.Press {
		// A click turns the page, towards the half that it is in.
		e = input.Key{Chord: input.PgDn}
		if mouse.At.Y < vga.Rows {
			e = input.Key{Chord: input.PgUp}
		}
	}
	v.scroll.Handle(e, pageArea, len(v.lines))
}

func (p *Program) askWhatToFind() {
	v := p.viewer
	field := ui.NewField(40, string(v.sought))
	field.Clipboard = p.host.Clipboard
	p.boxes.Push(ui.Form("Search", func() error {
		v.sought, v.found = []rune(strings.ToLower(field.Text())), image.Pt(0, -1)
		if len(v.sought) > 0 && !v.find(1) {
			return errors.New("that is not in this text")
		}
		return nil
	}, ui.Row(&ui.Label{Text: "Find"}, field)))
}

func (p *Program) findAgain(direction int) {
	if len(p.viewer.sought) == 0 {
		p.askWhatToFind()
	} else if !p.viewer.find(direction) {
		p.viewer.notice = "That is not in this text."
	}
}

// find goes to the next match or the one before, from the last if that is on
// the page, and round the end of the text if need be.
func (v *viewer) find(direction int) bool {
	var matches []image.Point
	for y, l := range v.lines {
		text := l.folded()
		for x := 0; x+len(v.sought) <= len(text); x++ {
			if slices.Equal(text[x:x+len(v.sought)], v.sought) {
				matches = append(matches, image.Pt(x, y))
			}
		}
	}
	if len(matches) == 0 {
		return false
	}
	from := v.found
	if from.Y < v.scroll.Top || from.Y >= v.scroll.Top+pageArea.Dy() {
		from = image.Pt(-1, v.scroll.Top)
	}
	i, exact := slices.BinarySearchFunc(matches, from, func(a, b image.Point) int { return (a.Y-b.Y)*2*vga.Columns + a.X - b.X })
	if exact || direction < 0 {
		i += direction
	}
	i = (i + len(matches)) % len(matches)
	v.found = matches[i]
	if y := v.found.Y; y < v.scroll.Top || y >= v.scroll.Top+pageArea.Dy() {
		v.scroll.To(y-pageArea.Dy()/3, len(v.lines), pageArea.Dy())
	}
	v.notice = fmt.Sprintf("Place %d of %d. N finds the next, and Shift-N the one before.", i+1, len(matches))
	return true
}

func (v *viewer) page() []line {
	return v.lines[v.scroll.Top:min(v.scroll.Top+pageArea.Dy(), len(v.lines))]
}

func (v *viewer) pageText() string {
	var screen vga.Text
	for y, l := range v.page() {
		copy(screen.Cells[y][:], l)
	}
	return strings.TrimRight(screen.String(), "\n") + "\n"
}

func (v *viewer) draw(screen *vga.Text, look *look) {
	screen.Clear(look.page(blank.Attr))
	for y, l := range v.page() {
		for x, cell := range l {
			cell.Attr = look.page(cell.Attr)
			if v.scroll.Top+y == v.found.Y && x >= v.found.X && x < v.found.X+len(v.sought) {
				cell.Attr = look.found
			}
			screen.Cells[pageArea.Min.Y+y][x] = cell
		}
	}
	position := "END"
	if last := v.scroll.Top + pageArea.Dy(); last < len(v.lines) {
		position = fmt.Sprintf("%d%%", 100*last/len(v.lines))
	}
	screen.Print(0, 0, look.bar, fmt.Sprintf(" %s %4s ", ui.Fit(ui.CutLeft(v.title, 73), 73), position))
	if v.notice != "" {
		screen.Print(0, vga.Rows-1, look.bar, ui.Fit(" "+v.notice, vga.Columns))
		return
	}
	drawKeys(screen, look, "↑↓", "Line", "PgUp PgDn", "Page", "/", "Search", "N", "Next", "F1", "Help", "Esc", "Menu")
}
