package lab

import (
	"context"
	"fmt"
	"strings"

	"bbdlife/bbd"
	"bbdlife/bbd/internal/ui"
	"bbdlife/bbd/lab/internal/dialog"
	"bbdlife/bbd/lab/internal/figure"
	"bbdlife/bbd/lab/internal/stepper"
	"bbdlife/engine"
	"bbdlife/engine/catalog"
	"bbdlife/engine/identify"
)

func identifying(ctx context.Context, p engine.Pattern, tell func(bbd.Progress)) (identify.Result, error) {
	return identify.Identify(ctx, p, identify.Options{Progress: func(generations int) {
		tell(bbd.Progress{Done: engine.NewInt(generations), Total: engine.NewInt(identify.DefaultMaxGenerations)})
	}})
}

// identify says what the selection, or else the whole, is and becomes.
func (l *Lab) identify() {
	box := l.doc.Selection
	l.stepper.AtRest(func() {
		p, title := l.doc.Pattern(), "The pattern"
		var report []catalog.Line
		if !box.Empty() {
			title = "The selection"
		}
		title += " at generation " + figure.Count(p.Generation, figure.Roomy)
		l.stepper.Do(stepper.Chore{Title: "Identifying", Aside: true, Job: bbd.Job{
			Run: func(ctx context.Context, tell func(bbd.Progress)) error {
				if !box.Empty() {
					p = p.Crop(box)
				}
				result, err := identifying(ctx, p, tell)
				if err == nil {
					report = catalog.Report(result)
				}
				return err
			},
			Done: func(err error) {
				if err != nil {
					l.complain("Cannot identify it", err)
				} else {
					l.open(dialog.Report(title, report, l.host.SetClipboard))
				}
			},
		}})
	})
}

// describe shows what the pattern's file says of it.
func (l *Lab) describe() {
	l.stepper.Soon(func() {
		p, source := l.doc.Pattern(), l.doc.Source()
		box := p.Bounds()
		lines := []catalog.Line{
			{Label: "Name", Text: nameOf(p, source.Name)},
			{Label: "Author", Text: p.Author},
			{Label: "File", Text: source.Path},
			{Label: "Rule", Text: dialog.RuleName(p.Rule)},
			{Label: "Generation", Text: figure.Count(p.Generation, exactly)},
			{Label: "Population", Text: figure.Count(p.Population(), exactly)},
			{Label: "Size", Text: figure.Count(box.Width(), exactly) + " x " + figure.Count(box.Height(), exactly)},
			{Label: "Top left", Text: figure.Count(box.Min.X, exactly) + "  " + figure.Count(box.Min.Y, exactly)},
			{Label: "Notes", Text: ui.Cut(strings.Join(p.Comments[:min(len(p.Comments), mostNotes)], "\n"), 100*mostNotes)},
		}
		l.open(dialog.Report("About the pattern", lines, l.host.SetClipboard))
	})
}

const (
	exactly   = 1 << 20 // characters, which hold any figure in full
	mostNotes = 2000    // lines
)

// forecast is "Stop when settled". A pattern that has sent gliders off never
// repeats, so the run cannot see for itself that it has settled: package
// identify looks ahead, and the run stops where that says.
type forecast struct {
	wanted, pending bool
	// known is set while the rest holds for the document's present revision.
	known    bool
	revision int
	// At limit the pattern settles, or else it has to be looked at again.
	limit   *engine.Int
	settles bool
}

// lookAgain is the least number of generations between two looks ahead.
const lookAgain = 5000

func (l *Lab) toggleSettling() {
	l.forecast = forecast{wanted: !l.forecast.wanted, pending: l.forecast.pending}
	l.stepper.Limit(nil)
}

// foresee looks ahead, if a run needs that.
func (l *Lab) foresee() {
	f := &l.forecast
	if !f.wanted || f.pending || !l.stepper.Running() || l.stepper.Held || f.known && f.revision == l.doc.Revision() {
		return
	}
	f.pending = true
	l.stepper.AtRest(func() {
		p := l.doc.Pattern()
		var result identify.Result
		l.stepper.Do(stepper.Chore{Title: "Looking ahead for where it settles", Job: bbd.Job{
			Run: func(ctx context.Context, tell func(bbd.Progress)) (err error) {
				result, err = identifying(ctx, p, tell)
				return err
			},
			Done: func(err error) {
				if f.pending = false; err != nil {
					l.stepper.Stop()
					l.complain("Cannot look ahead", err)
				} else if f.wanted {
					l.takeForecast(result)
				}
			},
		}})
	})
}

func (l *Lab) takeForecast(r identify.Result) {
	f, now := &l.forecast, r.Pattern.Generation
	again := f.limit != nil && f.revision == l.doc.Revision()
	*f = forecast{wanted: true, known: true, revision: l.doc.Revision()}
	switch {
	case r.Class == identify.Undecided:
		f.limit = new(now.Add(engine.NewInt(max(r.Generations, lookAgain))))
	case r.Class == identify.Growing:
		l.note = fmt.Sprintf("It never settles, but grows for ever (%s).", r.Growth)
	case r.Class == identify.Settling && r.Lifespan > 0:
		f.limit, f.settles = new(now.Add(engine.NewInt(r.Lifespan))), true
	case again:
		l.stepper.Stop()
		l.note = fmt.Sprintf("Settled by generation %s.", figure.Count(now, figure.Roomy))
	default:
		l.stepper.Stop()
		l.note = "It has already settled. Enter runs it all the same."
	}
	l.stepper.Limit(f.limit)
}

// checkSettled follows each step.
func (l *Lab) checkSettled() {
	f, now := &l.forecast, l.stepper.Generation()
	switch {
	case !f.known || f.limit == nil || f.revision != l.doc.Revision() || now.Cmp(*f.limit) < 0:
	case !f.settles:
		f.known = false
	case now == *f.limit:
		l.stepper.Stop()
		l.note = fmt.Sprintf("Settled at generation %s, as %s.", figure.Count(now, figure.Roomy), figure.Of(l.stepper.Population(), "cell"))
	}
}
