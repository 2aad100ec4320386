package menu

import (
	"bytes"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"

	"bbdlife/bbd/internal/wrap"
	"bbdlife/font"
	"bbdlife/vga"
)

// line is a row of the viewer, no wider than the screen.
type line []vga.Cell

// The page is black on light grey.
const (
	pageInk   = vga.Black
	pagePaper = vga.LightGray
	// fileListIndent is where ^F puts a line.
	fileListIndent = 32
	tabStop        = 8
)

// decode returns the characters of a text file. The magazine's were in code
// page 437, but a copy may have been saved as UTF-8 or UTF-16 since.
func decode(file []byte) string {
	if bytes.HasPrefix(file, []byte{0xFF, 0xFE}) || bytes.HasPrefix(file, []byte{0xFE, 0xFF}) {
		file, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Bytes(file)
	}
	const endOfFile = "\x1a"
	file, _, _ = bytes.Cut(file, []byte(endOfFile))
	if utf8.Valid(file) {
		return strings.TrimPrefix(string(file), "\ufeff")
	}
	var text strings.Builder
	for _, code := range file {
		if code < ' ' {
			text.WriteByte(code)
		} else {
			text.WriteRune(font.Rune(code))
		}
	}
	return text.String()
}

// typeset turns text in the magazine's markup into rows of the screen.
func typeset(text string) []line {
	text = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\f", "").Replace(text)
	var lines []line
	for source := range strings.Lines(text) {
		lines = append(lines, fold(typesetLine([]rune(strings.TrimSuffix(source, "\n"))))...)
	}
	return lines
}

// pen is the state that the codes change. Each line starts with a new one.
type pen struct {
	ink, paper      vga.Color
	inverse, centre bool
	indent          int
}

// obey takes a two-character code, and reports whether it was one.
func (p *pen) obey(mark, argument rune) bool {
	if digit, err := strconv.ParseUint(string(argument), 16, 4); err == nil && mark != '^' {
		if mark == '|' {
			p.ink = vga.Color(digit)
		} else {
			p.paper = vga.Color(digit)
		}
		return true
	}
	switch string([]rune{mark, argument}) {
	case "^1":
		p.ink = vga.Red
	case "^0":
		p.ink = pageInk
	case "^I":
		p.inverse = true
	case "^N":
		p.inverse = false
	case "^C":
		p.centre = true
	case "^F":
		p.indent = fileListIndent
	default:
		return false
	}
	return true
}

func (p *pen) cell(code byte) vga.Cell {
	if p.inverse {
		return vga.Cell{Code: code, Attr: p.paper.On(p.ink)}
	}
	return vga.Cell{Code: code, Attr: p.ink.On(p.paper)}
}

var blank = vga.Cell{Code: ' ', Attr: pageInk.On(pagePaper)}

func typesetLine(source []rune) line {
	p := pen{ink: pageInk, paper: pagePaper}
	var cells line
	for i := 0; i < len(source); i++ {
		switch r := source[i]; {
		case strings.ContainsRune("|~^", r) && i+1 < len(source) && p.obey(r, source[i+1]):
			i++
		case r == '\t':
			for range tabStop - len(cells)%tabStop {
				cells = append(cells, p.cell(' '))
			}
		case r < ' ':
			cells = append(cells, p.cell(byte(r))) // a PC shows these as pictures
		default:
			cells = append(cells, p.cell(font.Code(r)))
		}
	}
	for len(cells) > 0 && cells[len(cells)-1].Code == ' ' && cells[len(cells)-1].Attr.Background() == pagePaper {
		cells = cells[:len(cells)-1]
	}
	if p.centre {
		p.indent = max(vga.Columns-len(cells)+1, 0) / 2
	}
	margin := make(line, p.indent, p.indent+len(cells))
	for i := range margin {
		margin[i] = blank
	}
	return append(margin, cells...)
}

// fold breaks a line that is wider than the screen, at spaces where it can.
func fold(long line) []line {
	var lines []line
	for len(long) > vga.Columns {
		end, next := wrap.FirstLine(long, vga.Columns, func(c vga.Cell) bool { return c.Code == ' ' })
		lines, long = append(lines, long[:end]), long[next:]
	}
	return append(lines, long)
}

// folded returns the line's characters in lower case, one for each column.
func (l line) folded() []rune {
	var text strings.Builder
	for _, cell := range l {
		text.WriteRune(font.Rune(cell.Code))
	}
	return []rune(strings.ToLower(text.String()))
}
