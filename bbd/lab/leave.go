package lab

import "bbdlife/bbd/internal/ui"

// Unsaved implements bbd.Guard.
func (l *Lab) Unsaved() bool { return l.doc.Unsaved() || l.doc.Buries() || l.film != nil }

// AskToLeave implements bbd.Guard.
func (l *Lab) AskToLeave(leave func()) {
	if l.asking != nil {
		l.asking.Close()
	}
	again := func() { l.AskToLeave(leave) }
	discard, cancel := ui.Button{Label: "&Discard", Do: leave}, ui.Button{Label: "&Cancel"}
	switch {
	case l.film != nil:
		l.asking = ui.Ask("Leave the Lab?", "A GIF is being recorded.",
			ui.Button{Label: "&Save", Do: func() { l.finishFilm(again) }},
			ui.Button{Label: "&Discard", Do: func() {
				l.film = nil
				again()
			}}, cancel)
	case l.doc.Unsaved():
		l.asking = ui.Ask("Leave the Lab?", l.doc.Source().Name+" has unsaved changes.", ui.Button{Label: "&Save", Do: func() { l.save(leave) }}, discard, cancel)
	case l.doc.Buries():
		l.asking = ui.Ask("Leave the Lab?", "This pattern took the place of unsaved work. To get that back, cancel and press Ctrl-Z.", cancel, discard)
	default:
		leave()
		return
	}
	l.open(l.asking)
}
