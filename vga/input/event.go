// Package input is what a person does to the machine, as plain values.
package input

import "image"

// Event is a Key, Text, CapsLock, Mouse, Drop, Focus or Close.
type Event interface{ event() }

// Key is one press of a key that is not itself a modifier.
type Key struct {
	Chord Chord
	// Text is what the press types, in the user's layout, or 0. Commands go by
	// Chord and text fields by Text.
	Text rune
	// Keypad is the digit on a keypad key, or 0. Its Chord is the cursor key.
	Keypad rune
	Repeat bool
}

// Digit returns the digit on the key, whether in the top row or on the keypad.
func (k Key) Digit() (int, bool) {
	if k.Keypad != 0 {
		return int(k.Keypad - '0'), true
	}
	return int(k.Chord) - '0', k.Chord >= '0' && k.Chord <= '9'
}

// Text is typing that came without a key press, as from an input method.
type Text string

// CapsLock gives the state of the lock, whenever it is found to have changed.
type CapsLock bool

// Action is what the mouse did.
type Action uint8

// The actions.
const (
	Move Action = iota
	Press
	Release
	Wheel
)

// Button is a mouse button.
type Button uint8

// The buttons.
const (
	NoButton Button = iota
	LeftButton
	RightButton
	MiddleButton
)

// Mouse is a move, a click or a turn of the wheel. A program gets At in its
// screen's pointer units (see vga.Screen). A Press is always on the screen, but
// a Move or Release may lie outside it.
type Mouse struct {
	Action Action
	At     image.Point
	Button Button // pressed, released, or held during a move
	Double bool   // the second press of a double click
	Turn   int    // notches of the wheel, positive away from the user
	Mods   Chord  // any of Shift, Ctrl and Alt
}

// Drop is the path of a file dropped on the window.
type Drop string

// Focus says that the window has gained or lost the keyboard. Its loss ends any drag.
type Focus bool

// Close is the window's close button.
type Close struct{}

func (Key) event()      {}
func (Text) event()     {}
func (CapsLock) event() {}
func (Mouse) event()    {}
func (Drop) event()     {}
func (Focus) event()    {}
func (Close) event()    {}
