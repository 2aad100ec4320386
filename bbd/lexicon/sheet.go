package lexicon

import (
	"image"
	"slices"

	"bbdlife/bbd/internal/ui"
	"bbdlife/bbd/lexicon/internal/book"
	"bbdlife/bbd/lexicon/internal/stage"
	"bbdlife/vga/input"
)

// pageArea is where a page's lines are. Its last column is the window's edge, where its scroll bar is.
var pageArea = image.Rect(inside.Min.X+2, inside.Min.Y, window.Max.X, inside.Max.Y)

// none stands for no stop.
const none = -1

// sheet is a page on the screen.
type sheet struct {
	layout
	position
	words book.Words
}

// position is where a reader is on a sheet.
type position struct {
	scroll   ui.Scroll
	selected int // the stop that Tab or a click chose, which is always in view
	diagram  int // the stop of the diagram that the keys are for
}

func newSheet(page book.Page, words book.Words) *sheet {
	s := &sheet{layout: layOut(page), words: words}
	s.selected = none
	s.diagram = slices.IndexFunc(s.stops, func(at stop) bool { return at.stage != nil })
	if found := slices.IndexFunc(s.lines, func(l line) bool { return len(words.Marks(l.text)) > 0 }); found >= pageArea.Dy() {
		s.scroll.To(found-pageArea.Dy()/3, len(s.lines), pageArea.Dy())
	}
	s.settle(false)
	return s
}

// resume goes back to a position, unless the page has changed under it.
func (s *sheet) resume(p position) {
	if p.diagram != none && p.diagram < len(s.stops) && s.stops[p.diagram].stage != nil {
		s.diagram = p.diagram
	}
	if p.selected < len(s.stops) {
		s.selected = p.selected
	}
	s.scroll.To(p.scroll.Top, len(s.lines), pageArea.Dy())
	s.settle(false)
}

// stage returns the present diagram, or nil if the page has none.
func (s *sheet) stage() *stage.Stage {
	if s.diagram == none {
		return nil
	}
	return s.stops[s.diagram].stage
}

// link returns the term that is selected, if a link is.
func (s *sheet) link() (string, bool) {
	if s.selected == none {
		return "", false
	}
	return s.stops[s.selected].term, s.stops[s.selected].stage == nil
}

// inView returns the stops that can be seen, from first up to end.
func (s *sheet) inView() (first, end int) {
	first, _ = slices.BinarySearchFunc(s.stops, s.scroll.Top, func(at stop, top int) int { return at.last - top })
	end, _ = slices.BinarySearchFunc(s.stops, s.scroll.Top+pageArea.Dy(), func(at stop, below int) int { return at.first - below })
	return first, end
}

// settle follows a scroll, so that the keys act on what can be seen. A diagram
// that is running keeps them.
func (s *sheet) settle(running bool) {
	first, end := s.inView()
	if s.selected < first || s.selected >= end {
		s.selected = none
	}
	for i := first; i < end && !running; i++ {
		if s.stops[i].stage != nil && s.exposure(i) > s.exposure(s.diagram) {
			s.diagram = i
		}
	}
	if s.selected != none && s.stops[s.selected].stage != nil {
		s.selected = s.diagram
	}
	if s.selected == none && s.diagram == none && first < end {
		s.selected = first
	}
}

// exposure returns the share of a stop that is in view. One that fills the window is all there.
func (s *sheet) exposure(i int) float64 {
	at, page := s.stops[i], pageArea.Dy()
	rows := min(at.last+1, s.scroll.Top+page) - max(at.first, s.scroll.Top)
	return float64(max(rows, 0)) / float64(min(at.last+1-at.first, page))
}

// tab selects the next stop, for a step of 1, or the one before. With none selected, it starts from what is in view.
func (s *sheet) tab(step int) {
	if len(s.stops) == 0 {
		return
	}
	next := s.selected + step
	if first, end := s.inView(); s.selected == none && step > 0 {
		next = first
	} else if s.selected == none {
		next = end - 1
	}
	s.choose((next + len(s.stops)) % len(s.stops))
}

// nextDiagram selects the diagram after the present one, or the present one if it is out of view.
func (s *sheet) nextDiagram() {
	next := s.diagram
	if first, end := s.inView(); next >= first && next < end {
		next++
	}
	for s.stops[next%len(s.stops)].stage == nil {
		next++
	}
	s.choose(next % len(s.stops))
}

// choose selects a stop, and scrolls as little as shows it. Of a diagram taller
// than the window it shows the middle, unless the window is full of it already.
func (s *sheet) choose(i int) {
	at, page := s.stops[i], pageArea.Dy()
	if s.selected = i; at.stage != nil {
		s.diagram = i
	}
	switch {
	case at.last-at.first < page:
		s.scroll.Reveal(at.last, len(s.lines), page)
		s.scroll.Reveal(at.first, len(s.lines), page)
	case s.scroll.Top < at.first || s.scroll.Top+page-1 > at.last:
		s.scroll.To((at.first+at.last+1-page)/2, len(s.lines), page)
	}
}

// move takes the keys and the mouse that scroll.
func (s *sheet) move(e input.Event, running bool) bool {
	moved := s.scroll.Handle(e, pageArea, len(s.lines))
	if moved {
		s.settle(running)
	}
	return moved
}

// frame returns where on the screen a diagram and its frame are, in view or not.
func (s *sheet) frame(at stop) image.Rectangle {
	return ui.Area(pageArea.Min.Add(image.Pt(0, at.first-s.scroll.Top)), at.stage.Size().X+2, at.stage.Size().Y+2)
}

// stopAt returns the stop at a place in pageArea, or none.
func (s *sheet) stopAt(p image.Point) int {
	if row := s.scroll.Top + p.Y - pageArea.Min.Y; row < len(s.lines) {
		for _, k := range s.lines[row].links {
			if column := p.X - pageArea.Min.X; column >= k.From && column < k.To {
				return k.stop
			}
		}
	}
	for i, end := s.inView(); i < end; i++ {
		if s.stops[i].stage != nil && p.In(s.frame(s.stops[i])) {
			return i
		}
	}
	return none
}
