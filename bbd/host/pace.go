package host

import (
	"time"

	"bbdlife/bbd"
)

const (
	// frame is the least time between two pictures.
	frame = time.Second / 60
	// slice is the longest that a run may keep the keyboard waiting.
	slice = 5 * time.Millisecond
	// maxBacklog is how much of a run is made up after a stall. More would be a jump.
	maxBacklog = time.Second / 2
)

// pacer lets the generations of a run pass by the clock, whatever the frame rate.
type pacer struct {
	// fastest is the rate that stands for MaxSpeed.
	fastest int64

	runner bbd.Runner // nil between runs
	speed  Speed
	last   time.Duration
	owed   int64 // generations, in billionths
}

func (p *pacer) stop() { p.runner = nil }

// run steps a program as far as is due, and returns when to do so again.
func (p *pacer) run(program bbd.Program, speed Speed, clock func() time.Duration) time.Duration {
	runner, ok := program.(bbd.Runner)
	if _, own := program.(bbd.SelfPaced); !ok || own || !runner.Running() {
		p.stop()
		return bbd.Never
	}
	now := clock()
	if runner != p.runner || speed != p.speed {
		p.runner, p.speed, p.last, p.owed = runner, speed, now, 0
	}
	const second = int64(time.Second)
	rate := int64(speed)
	if speed == MaxSpeed {
		rate = p.fastest
	}
	p.owed += int64(min(now-p.last, max(maxBacklog, time.Second/time.Duration(rate)))) * rate
	p.last = now
	due := int(p.owed / second)
	p.owed %= second
	// Batches grow, since the time that a generation takes is the program's secret.
	for batch := 1; due > 0 && runner.Running(); batch = min(2*batch, 512) {
		if clock()-now > slice {
			return now
		}
		runner.Step(min(batch, due))
		due -= batch
	}
	return now + max(time.Duration((second-p.owed+rate-1)/rate), slice)
}
