package lab

import (
	"image"

	"bbdlife/bbd/lab/internal/dialog"
	"bbdlife/bbd/lab/internal/view"
	"bbdlife/engine"
)

// zoom enlarges 2^by times, about the cursor.
func (l *Lab) zoom(by int) {
	switch {
	case !l.pointer.mouse:
		l.pointer.cell = l.cursor()
		l.view = l.view.ZoomedOn(by, l.pointer.cell)
	case by < 0:
		l.view = l.view.Zoomed(by, l.pointer.pixel)
	default:
		for range by {
			l.view = l.view.Homed(l.pointer.pixel, l.stepper).Zoomed(1, l.pointer.pixel)
		}
	}
	l.checkVotes()
}

func (l *Lab) pan(by image.Point) {
	l.view, l.show.follow = l.view.Panned(by), false
}

// look shows a box, with the cursor in its middle.
func (l *Lab) look(box engine.Rect) {
	l.arrange()
	if l.view = l.view.Fitted(box); box.Empty() {
		l.view = l.view.Home()
	}
	l.pointer.cell = l.view.Middle()
}

// fit shows the whole pattern, or the whole of an empty grid.
func (l *Lab) fit() {
	l.stepper.Soon(func() {
		if p := l.doc.Pattern(); p.Empty() && p.Rule.Grid.Bounded() {
			l.look(p.Rule.Grid.Rect())
		} else {
			l.look(p.Bounds())
		}
	})
}

// lookAtNew shows a pattern that has just come: on the whole of its grid, if
// that leaves its cells large enough to see.
func (l *Lab) lookAtNew() {
	p := l.doc.Pattern()
	if l.look(p.Rule.Grid.Rect()); !p.Rule.Grid.Bounded() || l.view.Zoom() < 0 && !p.Empty() {
		l.look(p.Bounds())
	}
}

func (l *Lab) askCell() {
	l.open(dialog.Point("Go to cell", "X counts to the right, and Y downwards.", l.cursor(), func(cell engine.Point) error {
		if l.reaches(view.Cell(cell)) {
			l.view, l.show.follow = l.view.Centred(view.Cell(cell)), false
			l.pointer.place(cell)
		}
		return nil
	}))
}

func (l *Lab) toggleFollow() {
	if l.show.follow = !l.show.follow; l.show.follow {
		l.stepper.Soon(l.follow)
	}
}

// follow keeps the pattern in view, if that is asked for.
func (l *Lab) follow() {
	if p := l.doc.Pattern(); l.show.follow && l.gesture == nil && !p.Empty() {
		l.view = l.view.Following(p.Bounds())
	}
}

func (l *Lab) showVotes(on bool) {
	l.show.votes = on
	l.checkVotes()
}

func (l *Lab) checkVotes() {
	if l.show.votes && l.view.Zoom() < 0 {
		l.note = "The votes show from a zoom of 1:1 inwards."
	}
}
