// Package wrap breaks lines, whatever their characters are made of.
package wrap

// FirstLine returns how much of text goes on a line of the given width, and
// where the next line starts. It breaks at a space if it can, and drops that one.
func FirstLine[Char any](text []Char, width int, isSpace func(Char) bool) (end, next int) {
	if len(text) <= width {
		return len(text), len(text)
	}
	for end = width; end > 0; end-- {
		if isSpace(text[end]) {
			return end, end + 1
		}
	}
	return width, width
}

// Runes is FirstLine for plain text.
func Runes(text []rune, width int) (end, next int) {
	return FirstLine(text, width, func(r rune) bool { return r == ' ' })
}
