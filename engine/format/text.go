package format

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"io"
	"iter"
	"math/bits"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	utf16 "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// meter ends a stream that is cancelled, or crosses maxText.
type meter struct {
	ctx   context.Context
	r     io.Reader
	bytes int64
}

func (m *meter) Read(p []byte) (int, error) {
	if err := m.ctx.Err(); err != nil {
		return 0, err
	}
	n, err := m.r.Read(p)
	if m.bytes += int64(n); m.bytes > maxText {
		return 0, unsupported(0, "it is longer than the limit of %d GiB, unpacked; macrocell (.mc) holds large patterns in less", maxText>>30)
	}
	return n, err
}

// utf16Decoder returns the decoder for UTF-16 text that starts with head, with
// or without a byte-order mark, and nil for anything else.
func utf16Decoder(head []byte) transform.Transformer {
	var zeros [2]int
	for i, c := range head {
		if c == 0 {
			zeros[i&1]++
		}
	}
	mostlyHigh := func(high int) bool { return zeros[high] > len(head)/4 && zeros[1-high] <= len(head)/32 }
	switch {
	case bytes.HasPrefix(head, []byte("\xff\xfe\x00\x00")): // UTF-32
	case bytes.HasPrefix(head, []byte("\xff\xfe")), mostlyHigh(1):
		return utf16.UTF16(utf16.LittleEndian, utf16.UseBOM).NewDecoder()
	case bytes.HasPrefix(head, []byte("\xfe\xff")), mostlyHigh(0):
		return utf16.UTF16(utf16.BigEndian, utf16.UseBOM).NewDecoder()
	}
	return nil
}

// tidy turns text as people save it into UTF-8 with LF line ends, plain spaces
// and nothing that would command a terminal. What is not UTF-8 is Windows-1252.
type tidy struct{ transform.NopResetter }

func (tidy) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	const lookahead = utf8.UTFMax
	for read < len(src) {
		n := copy(dst[written:], src[read:read+plainPrefix(src[read:])])
		written, read = written+n, read+n
		rest := src[read:]
		switch {
		case len(rest) == 0:
			return written, read, nil
		case len(dst)-written < utf8.UTFMax:
			return written, read, transform.ErrShortDst
		case len(rest) < lookahead && !atEOF:
			return written, read, transform.ErrShortSrc
		}
		r, size := tidyRune(rest)
		if r != dropped {
			written += utf8.EncodeRune(dst[written:], r)
		}
		read += size
	}
	return written, read, nil
}

// plainPrefix returns how much of text is printable ASCII and LF.
func plainPrefix(text []byte) int {
	const eachByte = 0x0101010101010101
	for i := 0; i < len(text); i++ {
		// Eight at a time, a byte out of range shows in its top bit.
		for ; i+8 < len(text); i += 8 {
			eight := binary.LittleEndian.Uint64(text[i:])
			if outside := ((eight - ' '*eachByte) | (eight + eachByte)) & (0x80 * eachByte); outside != 0 {
				i += bits.TrailingZeros64(outside) / 8
				break
			}
		}
		if c := text[i]; (c < ' ' || c > '~') && c != '\n' {
			return i
		}
	}
	return len(text)
}

// dropped stands for a character that leaves no trace, as for strings.Map.
const dropped = -1

// tidyRune decodes the first character of text.
func tidyRune(text []byte) (rune, int) {
	// CR CR LF is what a second conversion to DOS line ends leaves.
	for _, end := range []string{"\r\n", "\r\r\n", "\r"} {
		if bytes.HasPrefix(text, []byte(end)) {
			return '\n', len(end)
		}
	}
	r, size := utf8.DecodeRune(text)
	if r == utf8.RuneError && size == 1 {
		r = charmap.Windows1252.DecodeByte(text[0])
	}
	return harmless(r), size
}

// harmless returns what may stand for r in a line of text.
func harmless(r rune) rune {
	const endOfFile, softHyphen, zeroWidthSpace, wordJoiner, byteOrderMark = 0x1a, 0xad, 0x200b, 0x2060, 0xfeff
	switch {
	case r == '\t' || r >= ' ' && r <= '~':
		return r
	case r == 0 || r == endOfFile || unicode.IsSpace(r):
		return ' '
	case r == softHyphen || r == zeroWidthSpace || r == wordJoiner || r == byteOrderMark || unicode.Is(unicode.Bidi_Control, r):
		return dropped
	case unicode.IsControl(r):
		return utf8.RuneError
	}
	return r
}

// lines reads tidy text a line at a time, in constant memory.
type lines struct {
	source *bufio.Reader
	err    error // why the text ended early

	number int    // of the present line, from 1
	text   []byte // the line without its margins; only its start, if it is long
	indent int    // bytes of the left margin
	long   bool   // more of the line is still to be read
	held   bool   // next stays on this line
}

func newLines(r io.Reader) *lines {
	return &lines{source: bufio.NewReaderSize(transform.NewReader(r, tidy{}), maxLine)}
}

// next moves to the next line, and reports whether there is one.
func (l *lines) next() bool {
	if l.held {
		l.held = false
		return true
	}
	for l.long {
		l.read()
	}
	if !l.read() {
		return false
	}
	l.number++
	l.indent = 0
	for {
		// A quoted e-mail has > in its margin.
		margin := 0
		for margin < len(l.text) && (isSpace(l.text[margin]) || l.text[margin] == '>') {
			margin++
		}
		l.text, l.indent = l.text[margin:], l.indent+margin
		if len(l.text) > 0 || !l.long {
			return true
		}
		l.read()
	}
}

// hold makes the present line the next one too.
func (l *lines) hold() { l.held = true }

func (l *lines) skipRest() {
	if l.err == nil {
		_, l.err = io.Copy(io.Discard, l.source)
	}
}

// read takes in up to maxLine bytes of a line.
func (l *lines) read() bool {
	l.text, l.long = nil, false
	if l.err != nil {
		return false
	}
	text, err := l.source.ReadSlice('\n')
	switch {
	case err == nil:
	case errors.Is(err, bufio.ErrBufferFull):
		l.text, l.long = text, true
		return true
	case !errors.Is(err, io.EOF):
		l.err = err
		return false
	}
	end := len(text)
	for end > 0 && (text[end-1] == '\n' || isSpace(text[end-1])) {
		end--
	}
	l.text = text[:end]
	return len(text) > 0
}

// pieces yields the whole of the present line, however long.
func (l *lines) pieces() iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		for yield(l.text) && l.long {
			l.read()
		}
	}
}

func (l *lines) startsWith(c byte) bool { return len(l.text) > 0 && l.text[0] == c }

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
