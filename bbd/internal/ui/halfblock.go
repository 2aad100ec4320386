package ui

// HalfBlock returns the character that shows two squares, one above the other,
// each lit or not. It needs only one colour, so it suits every adapter.
func HalfBlock(upper, lower bool) rune {
	switch {
	case upper && lower:
		return '█'
	case upper:
		return '▀'
	case lower:
		return '▄'
	}
	return ' '
}
