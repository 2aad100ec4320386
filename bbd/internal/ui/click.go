package ui

import "bbdlife/vga/input"

// IsClick reports whether the left button goes down.
func IsClick(mouse input.Mouse) bool {
	return mouse.Action == input.Press && mouse.Button == input.LeftButton
}
