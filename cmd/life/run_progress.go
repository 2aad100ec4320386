package main

import (
	"fmt"
	"io"
	"math/big"
	"time"

	"github.com/schollz/progressbar/v3"

	"bbdlife/engine"
)

// runProgress shows how far a run has come, once it has lasted long enough to
// wonder. A nil one shows nothing.
type runProgress struct {
	terminal   io.Writer
	from, goal engine.Int
	due        time.Time
	bar        *progressbar.ProgressBar
}

const (
	progressSteps    = 1000
	progressDelay    = 400 * time.Millisecond
	progressInterval = 100 * time.Millisecond
)

// newRunProgress returns nil unless standard error is a terminal.
func newRunProgress(c console, from, goal engine.Int) *runProgress {
	if !isTerminal(c.err) {
		return nil
	}
	return &runProgress{terminal: c.err, from: from, goal: goal, due: time.Now().Add(progressDelay)}
}

// listener returns show, or nil to spare the engine the calls.
func (p *runProgress) listener() func(engine.Int) {
	if p == nil {
		return nil
	}
	return p.show
}

func (p *runProgress) show(generation engine.Int) {
	if p == nil || time.Now().Before(p.due) || generation == p.goal {
		return
	}
	p.due = time.Now().Add(progressInterval)
	if p.bar == nil {
		p.bar = progressbar.NewOptions(progressSteps, progressbar.OptionSetWriter(p.terminal),
			progressbar.OptionSetWidth(24), progressbar.OptionSetPredictTime(false), progressbar.OptionSetElapsedTime(false))
	}
	done := generation.Sub(p.from).Mul(engine.NewInt(progressSteps)).Big()
	_ = p.bar.Set64(done.Quo(done, p.goal.Sub(p.from).Big()).Int64()) // a terminal that has gone must not stop the run
	p.bar.Describe("generation " + brief(generation))
}

func (p *runProgress) clear() {
	if p != nil && p.bar != nil {
		_ = p.bar.Clear() // as in show
	}
}

// brief spells a number in a width that leaves room for the bar.
func brief(n engine.Int) string {
	if n.BitLen() <= 64 {
		return n.String()
	}
	return fmt.Sprintf("%.6e", new(big.Float).SetInt(n.Big()))
}
