package ui

import (
	"unicode"
	"unicode/utf8"
)

// Sentence words an error for the screen, with a capital letter and a full stop.
func Sentence(err error) string {
	first, size := utf8.DecodeRuneInString(err.Error())
	return string(unicode.ToUpper(first)) + err.Error()[size:] + "."
}
