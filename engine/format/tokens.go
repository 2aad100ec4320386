package format

import (
	"bytes"
	"unicode/utf8"
)

func isSpace(c byte) bool { return c == ' ' || c == '\t' }
func isDigit(c byte) bool { return c-'0' <= 9 }

// cutPrefix is bytes.CutPrefix in either case, without the spaces that follow.
func cutPrefix(text []byte, prefix string) ([]byte, bool) {
	if !hasPrefix(text, prefix) {
		return text, false
	}
	return bytes.TrimLeft(text[len(prefix):], " \t"), true
}

// hasPrefix reports whether text starts with prefix, in either case.
func hasPrefix(text []byte, prefix string) bool {
	return len(text) >= len(prefix) && bytes.EqualFold(text[:len(prefix)], []byte(prefix))
}

// countOf returns how many bytes of text are among those of set.
func countOf(text []byte, set string) (n int) {
	for i := range len(set) {
		n += bytes.Count(text, []byte(set[i:i+1]))
	}
	return n
}

// firstRune returns the character that text starts with, for a message.
func firstRune(text []byte) rune {
	r, _ := utf8.DecodeRune(text)
	return r
}

// integers fills numbers from a line that holds just so many of them, parted by
// spaces or commas. One past maxCoordinate comes back as some other that is.
func integers(text []byte, numbers []int) bool {
	at := 0
	for i := range numbers {
		end := at
		for at < len(text) && (isSpace(text[at]) || i > 0 && text[at] == ',') {
			at++
		}
		if i > 0 && at == end {
			return false
		}
		negative := at < len(text) && text[at] == '-'
		if negative || at < len(text) && text[at] == '+' {
			at++
		}
		start, n := at, 0
		for ; at < len(text) && isDigit(text[at]); at++ {
			n = appendDigit(n, text[at])
		}
		if at == start {
			return false
		}
		if negative {
			n = -n
		}
		numbers[i] = n
	}
	return at == len(text)
}

// appendDigit returns n with one more digit. It stops growing once it is well
// past maxCoordinate.
func appendDigit(n int, digit byte) int { return min(n, maxCoordinate/4)*10 + int(digit-'0') }
