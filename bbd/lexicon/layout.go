package lexicon

import (
	"slices"
	"strings"

	"bbdlife/bbd/internal/ui"
	"bbdlife/bbd/internal/wrap"
	"bbdlife/bbd/lexicon/internal/book"
	"bbdlife/bbd/lexicon/internal/stage"
)

// textWidth is the width of a page, inside its margins.
const textWidth = 74

// layout is a page broken into lines.
type layout struct {
	lines []line
	stops []stop // in reading order
}

// line is a row of the page. Those under a diagram are empty.
type line struct {
	text  string
	kind  book.Kind
	links []link
}

// link is the part of a stop that lies on one line.
type link struct {
	book.Span
	stop int
}

// stop is what Tab stops at: a link to a term, or a diagram in its frame.
type stop struct {
	first, last int // lines
	term        string
	stage       *stage.Stage
}

func layOut(page book.Page) layout {
	var l layout
	heading := ui.Cut(page.Title, textWidth)
	l.lines = []line{{text: heading}, {text: strings.Repeat("▀", ui.Width(heading))}}
	for i, part := range page.Parts {
		// A diagram's frame sets it off well enough.
		if i > 0 && part.Kind != book.Diagram && page.Parts[i-1].Kind != book.Diagram {
			l.lines = append(l.lines, line{})
		}
		if part.Kind == book.Diagram {
			l.addDiagram(part.Figure)
		} else {
			l.addText(part)
		}
	}
	return l
}

func (l *layout) addDiagram(figure *book.Figure) {
	const frame = 2
	s := stage.New(figure.Pattern, figure.Behaviour, textWidth-frame)
	first := len(l.lines)
	l.lines = append(l.lines, make([]line, s.Size().Y+frame)...)
	l.stops = append(l.stops, stop{first: first, last: len(l.lines) - 1, stage: s})
}

func (l *layout) addText(part book.Part) {
	var text []rune
	var links []link // with their places in the whole of text
	for run, isLink := range book.Runs(part.Text) {
		from := len(text)
		text = append(text, []rune(run)...)
		if isLink {
			links = append(links, link{book.Span{From: from, To: len(text)}, len(l.stops)})
			l.stops = append(l.stops, stop{term: run})
		}
	}
	for start := 0; start < len(text); {
		length, skip := breakLine(text[start:])
		end, row := start+length, line{text: string(text[start : start+length]), kind: part.Kind}
		for len(links) > 0 && links[0].From < end+skip {
			k := links[0]
			if k.From >= start {
				l.stops[k.stop].first = len(l.lines)
			}
			l.stops[k.stop].last = len(l.lines)
			row.links = append(row.links, link{book.Span{From: max(k.From, start) - start, To: min(k.To, end) - start}, k.stop})
			if k.To > end+skip {
				break // it goes on in the next line
			}
			links = links[1:]
		}
		l.lines = append(l.lines, row)
		start = end + skip
	}
}

// breakLine returns how much of text goes on its first line, and how much after that is dropped.
func breakLine(text []rune) (length, skip int) {
	head := text[:min(len(text), textWidth+1)]
	if end := slices.Index(head, '\n'); end >= 0 {
		return end, 1
	}
	length, next := wrap.Runes(text, textWidth)
	return length, next - length
}
