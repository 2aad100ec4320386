package stepper

import (
	"slices"
	"time"

	"bbdlife/engine"
)

// Speed is AMFLife's two figures.
type Speed struct {
	Stride engine.Int    // generations for each display
	Delay  time.Duration // from one display to the next, if the step is done by then
}

const (
	shortestPause = time.Millisecond
	// maxStrideBits limits the stride to 2^maxStrideBits, as engine.ParseCount does.
	maxStrideBits = 1 << 16
)

var (
	one = engine.NewInt(1)

	// delays ends at about one frame of the monitor.
	delays = []time.Duration{
		time.Second, 500 * time.Millisecond, 250 * time.Millisecond, 120 * time.Millisecond,
		60 * time.Millisecond, 30 * time.Millisecond, 15 * time.Millisecond,
	}
)

// Normal returns the speed at which the eye follows single generations.
func Normal() Speed { return Speed{one, 30 * time.Millisecond} }

func (s Speed) pause() time.Duration { return max(s.Delay, shortestPause) }

// Faster shortens the delay while that can be seen, and then doubles the stride.
func (s Speed) Faster() Speed {
	if i := slices.IndexFunc(delays, func(d time.Duration) bool { return d < s.Delay }); i >= 0 {
		return Speed{s.Stride, delays[i]}
	}
	return s.Doubled()
}

// Slower halves the stride down to 1, and then lengthens the delay.
func (s Speed) Slower() Speed {
	if s.Stride != one {
		return s.Halved()
	}
	for _, delay := range slices.Backward(delays) {
		if delay > s.Delay {
			return Speed{one, delay}
		}
	}
	return s
}

// Doubled returns the speed with the next power of two as its stride.
func (s Speed) Doubled() Speed {
	return Speed{engine.PowerOfTwo(min(s.Stride.BitLen(), maxStrideBits)), s.Delay}
}

// Halved returns the speed with the power of two below its stride, or 1.
func (s Speed) Halved() Speed {
	return Speed{engine.PowerOfTwo(max(s.Stride.Sub(one).BitLen()-1, 0)), s.Delay}
}
