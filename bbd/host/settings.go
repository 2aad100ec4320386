package host

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"bbdlife/bbd"
	"bbdlife/vga"
)

// Settings is what the F12 menu changes and can keep, the printer aside.
type Settings struct {
	Adapter  AdapterChoice
	Phosphor vga.Phosphor
	Speed    Speed
	Scale    int // the window, in multiples of 640 x 480; 0 suits the desktop
}

// MaxScale is the largest Settings.Scale.
const MaxScale = 8

// Speed is in generations a second.
type Speed int

// The speeds that have names.
const (
	DefaultSpeed Speed = 15
	MaxSpeed     Speed = math.MaxInt32

	maxNumberedSpeed Speed = 1_000_000
)

// notches are the speeds that the keys step through.
var notches = []Speed{1, 2, 4, 8, 15, 30, 60, 120, 250, 500, 1000, 10_000, MaxSpeed}

// ParseSpeed reads a number, or "max".
func ParseSpeed(text string) (Speed, error) {
	if strings.EqualFold(text, "max") {
		return MaxSpeed, nil
	}
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 || Speed(n) > maxNumberedSpeed {
		return 0, fmt.Errorf("%q is no speed; give 1 to %d generations a second, or max", text, maxNumberedSpeed)
	}
	return Speed(n), nil
}

// String returns what ParseSpeed reads.
func (s Speed) String() string {
	if s == MaxSpeed {
		return "max"
	}
	return strconv.Itoa(int(s))
}

func (s Speed) describe() string {
	if s == MaxSpeed {
		return "as fast as it goes"
	}
	return s.String() + " a second"
}

// notch returns the next speed up or down.
func (s Speed) notch(by int) Speed {
	i, exact := slices.BinarySearch(notches, s)
	if exact || by < 0 {
		i += by
	}
	return notches[min(max(i, 0), len(notches)-1)]
}

// AdapterChoice is one adapter for every program or, as the zero value, the
// CGA for LIFE.EXE and the VGA for the rest.
type AdapterChoice int

const autoAdapter = "auto"

// ParseAdapterChoice reads an adapter's name, or "auto".
func ParseAdapterChoice(text string) (AdapterChoice, error) {
	if strings.EqualFold(text, autoAdapter) {
		return 0, nil
	}
	adapter, err := vga.ParseAdapter(text)
	return AdapterChoice(adapter) + 1, err
}

// String returns what ParseAdapterChoice reads.
func (c AdapterChoice) String() string {
	if c == 0 {
		return autoAdapter
	}
	return vga.Adapter(c - 1).String()
}

// For returns the adapter that a program gets.
func (c AdapterChoice) For(program bbd.ID) vga.Adapter {
	switch {
	case c != 0:
		return vga.Adapter(c - 1)
	case program == bbd.Life:
		return vga.CGA
	}
	return vga.VGA
}
