package lexicon

import (
	"context"
	"fmt"
	"strings"

	"bbdlife/bbd"
	"bbdlife/bbd/internal/ui"
	"bbdlife/bbd/lexicon/internal/stage"
	"bbdlife/engine"
	"bbdlife/engine/format"
	"bbdlife/engine/slot"
)

// stage returns the present diagram of the page on the screen, or nil.
func (b *Browser) stage() *stage.Stage {
	if b.sheet == nil {
		return nil
	}
	return b.sheet.stage()
}

// Running implements bbd.Runner.
func (b *Browser) Running() bool { return b.running }

// Step implements bbd.Runner.
func (b *Browser) Step(n int) {
	s := b.stage()
	if s == nil {
		return
	}
	if err := s.Step(n); err != nil {
		b.running, b.note = false, ui.Sentence(err)+" Alt-L goes on in the Lab."
	} else if s.Population() == 0 {
		b.running, b.note = false, fmt.Sprintf("No cell is alive at generation %d. R rewinds.", s.Generation())
	}
}

func (b *Browser) runOrStop() {
	if b.running = !b.running; b.running {
		b.sheet.choose(b.sheet.diagram)
		if b.stage().Population() == 0 {
			b.stage().Rewind()
		}
	}
}

func (b *Browser) stepOnce() {
	b.running = false
	b.sheet.choose(b.sheet.diagram)
	b.Step(1)
}

func (b *Browser) rewind() {
	b.running = false
	b.stage().Rewind()
}

// reselect changes what is selected. A run ends if the keys pass to another diagram.
func (b *Browser) reselect(change func()) {
	was := b.stage()
	change()
	b.running = b.running && b.stage() == was
}

// Give implements bbd.Giver. It has the present diagram as far as it has been
// run, or in the index the first diagram of the current line.
func (b *Browser) Give() (engine.Pattern, bool) {
	if s := b.stage(); s != nil {
		return s.Pattern(), true
	}
	if topic := b.index.topic(); b.sheet == nil && topic != nil {
		for _, part := range topic.Page().Parts {
			if part.Figure != nil {
				return part.Figure.Pattern, true
			}
		}
	}
	return engine.Pattern{}, false
}

const noDiagram = "There is no diagram here."

// withPattern returns a command that needs the present diagram.
func (b *Browser) withPattern(do func(engine.Pattern)) func() {
	return func() {
		if p, has := b.Give(); has {
			do(p)
		} else {
			b.note = noDiagram
		}
	}
}

func (b *Browser) copyRLE(p engine.Pattern) {
	text, err := rle(p)
	if err != nil {
		b.boxes.Push(ui.Message("Cannot copy", ui.Sentence(err)))
		return
	}
	b.host.SetClipboard(text)
	b.note = "Copied " + p.Name + " as RLE."
}

func rle(p engine.Pattern) (string, error) {
	var text strings.Builder
	_, err := format.Write(context.Background(), &text, p, format.RLE)
	return text.String(), err
}

func (b *Browser) sendToLab(p engine.Pattern) {
	if err := b.host.Hand(bbd.Lab, p); err != nil {
		b.boxes.Push(ui.Message("Cannot send it to the Lab", ui.Sentence(err)))
	}
}

// sendToLife offers what else can be done, if LIFE.EXE does not take the pattern.
func (b *Browser) sendToLife(p engine.Pattern) {
	err := b.host.Hand(bbd.Life, p)
	if err == nil {
		return
	}
	text := ui.Sentence(err) + "\nThe Lab has room for it."
	answers := []ui.Button{{Label: "Open in the &Lab", Do: func() { b.sendToLab(p) }}}
	if s := b.stage(); s != nil && s.Generation() > 0 {
		if _, err := slot.FromPattern(s.Start()); err == nil {
			text += " It did fit before it was run."
			answers = append(answers, ui.Button{Label: "Send &generation 0", Do: func() { b.sendToLife(s.Start()) }})
		}
	}
	b.running = false
	b.boxes.Push(ui.Ask("It does not fit LIFE.EXE", text, append(answers, ui.Button{Label: "&Cancel"})...))
}
