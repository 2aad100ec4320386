package host_test

import (
	"context"
	"image"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"bbdlife/bbd"
	"bbdlife/bbd/host"
	"bbdlife/vga"
	"bbdlife/vga/input"
)

// These tests run the real loop on synctest's clock, which moves only while all
// goroutines wait. A loop that spun would therefore never let them end.

type fakeWindow struct {
	events   chan input.Event
	woken    chan struct{}
	showTime time.Duration
	waits    int
}

func (w *fakeWindow) Wait(timeout time.Duration) []input.Event {
	w.waits++
	select {
	case e := <-w.events:
		return []input.Event{e}
	case <-w.woken:
	case <-time.After(min(timeout, time.Hour)):
	}
	return nil
}

func (w *fakeWindow) Wake() {
	select {
	case w.woken <- struct{}{}:
	default:
	}
}

func (w *fakeWindow) Show(*image.Paletted) error {
	time.Sleep(w.showTime)
	return nil
}

func (*fakeWindow) SetTitle(string)     {}
func (*fakeWindow) Fullscreen() bool    { return false }
func (*fakeWindow) SetFullscreen(bool)  {}
func (*fakeWindow) SetScale(int)        {}
func (*fakeWindow) Clipboard() string   { return "" }
func (*fakeWindow) SetClipboard(string) {}

// probe is a program that runs on Enter, starts its job on J, and cancels it on Esc.
type probe struct {
	host        bbd.Host
	job         bbd.Job
	cancel      context.CancelFunc
	running     bool
	generations int
	got         []input.Event
	screen      vga.Text
}

func (p *probe) Handle(e input.Event) {
	p.got = append(p.got, e)
	switch key, _ := e.(input.Key); key.Chord {
	case input.Enter:
		p.running = true
	case 'j':
		p.cancel = p.host.Start(p.job)
	case input.Esc:
		p.cancel()
	}
}

func (*probe) Tick() time.Duration { return bbd.Never }
func (p *probe) Running() bool     { return p.running }
func (p *probe) Step(n int)        { p.generations += n }

func (p *probe) Draw() vga.Screen {
	p.screen.Cells[0][0] = vga.Cell{Code: byte(p.generations), Attr: 7}
	return &p.screen
}

// session sends events with a pause after each, closes the window, and returns the warnings.
func session(t *testing.T, p *probe, window *fakeWindow, pause time.Duration, events ...input.Event) (warnings string) {
	window.events, window.woken = make(chan input.Event), make(chan struct{}, 1)
	go func() {
		for _, e := range events {
			window.events <- e
			time.Sleep(pause)
		}
		window.events <- input.Close{}
	}()
	config := host.Config{Start: bbd.Life, Warn: func(message string) { warnings += message }}
	config.Programs = []host.Program{{ID: bbd.Life, New: func(h bbd.Host) bbd.Program {
		p.host = h
		return p
	}}}
	if err := host.Run(t.Context(), config, window); err != nil {
		t.Fatal(err)
	}
	return warnings
}

func TestSpeedDoesNotDependOnTheFrameRate(t *testing.T) {
	// From a minimised window, which costs nothing, to a very slow display.
	for _, showTime := range []time.Duration{0, 16 * time.Millisecond, 150 * time.Millisecond} {
		synctest.Test(t, func(t *testing.T) {
			p, window := new(probe), &fakeWindow{showTime: showTime}
			session(t, p, window, time.Minute, input.Key{Chord: input.Enter})
			if p.generations < 890 || p.generations > 910 || window.waits > 3*900 {
				t.Errorf("at %v a frame, a minute gave %d generations in %d waits", showTime, p.generations, window.waits)
			}
		})
	}
}

func TestAnIdleWindowSleeps(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		window := new(fakeWindow)
		if session(t, new(probe), window, time.Minute, input.Key{Chord: 'x'}); window.waits > 4 {
			t.Errorf("an idle minute took %d waits", window.waits)
		}
	})
}

func TestEscAnswersDuringALongJob(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var told bool
		var result error
		p := &probe{job: bbd.Job{
			Run: func(ctx context.Context, tell func(bbd.Progress)) error {
				tell(bbd.Progress{})
				<-ctx.Done()
				return ctx.Err()
			},
			Progress: func(bbd.Progress) { told = true },
			Done:     func(err error) { result = err },
		}}
		session(t, p, new(fakeWindow), time.Second, input.Key{Chord: 'j'}, input.Key{Chord: input.Esc})
		if !told || result == nil {
			t.Errorf("progress heard: %v; result: %v", told, result)
		}
	})
}

func TestQuittingWaitsBrieflyForOutput(t *testing.T) {
	for takes, cut := range map[time.Duration]bool{2 * time.Second: false, time.Minute: true} {
		synctest.Test(t, func(t *testing.T) {
			// Like a parallel port that sleeps in a write, it is deaf to its context.
			p := &probe{job: bbd.Job{Output: "the page", Run: func(context.Context, func(bbd.Progress)) error {
				time.Sleep(takes)
				return nil
			}}}
			start := time.Now()
			warnings := session(t, p, new(fakeWindow), 0, input.Key{Chord: 'j'})
			if waited := time.Since(start); strings.Contains(warnings, "the page was cut short") != cut || waited < 2*time.Second || waited > 6*time.Second {
				t.Errorf("for a job of %v, it waited %v and said %q", takes, waited, warnings)
			}
			time.Sleep(takes)
		})
	}
}

func TestWhatReachesTheProgram(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := new(probe)
		session(t, p, new(fakeWindow), time.Second,
			input.Mouse{At: image.Pt(639, 191)}, input.Mouse{At: image.Pt(-1, -1)},
			// The Esc that closes the menu, held too long.
			input.Key{Chord: input.F12}, input.Key{Chord: input.F12, Repeat: true}, input.Key{Chord: input.Esc}, input.Key{Chord: input.Esc, Repeat: true},
			input.Key{Chord: 's'}, input.Key{Chord: 's', Repeat: true})
		want := []input.Event{input.CapsLock(false), input.Mouse{At: image.Pt(79, 47)}, input.Mouse{At: image.Pt(-1, -1)},
			input.Focus(false), input.Key{Chord: 's'}, input.Key{Chord: 's', Repeat: true}}
		if !slices.Equal(p.got, want) {
			t.Errorf("got %+v, want %+v", p.got, want)
		}
	})
}
