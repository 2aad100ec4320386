package lexicon

import (
	"bytes"
	"fmt"
	"strings"

	"bbdlife/bbd/internal/ui"
	"bbdlife/bbd/lexicon/internal/book"
	"bbdlife/engine"
	"bbdlife/engine/catalog"
)

// Text returns the entry for a term as plain text. The lexicon may be nil. The
// error for a term that has no entry suggests others.
func Text(term string, lexicon *catalog.Lexicon) (string, error) {
	b := book.New(lexicon)
	topic, found := b.Find(term)
	if !found {
		if terms := b.Suggest(term); len(terms) > 0 {
			return "", fmt.Errorf("there is no entry for %q; did you mean: %s?", term, strings.Join(terms, ", "))
		}
		return "", fmt.Errorf("there is no entry for %q; 'life lexicon' opens the index, where F3 searches the full text", term)
	}
	page := topic.Page()
	pieces := []string{page.Title}
	for _, part := range page.Parts {
		switch part.Kind {
		case book.Diagram:
			text, err := diagramText(part.Figure.Pattern)
			if err != nil {
				return "", err
			}
			pieces = append(pieces, text)
		case book.Table:
			pieces = append(pieces, book.Plain(part.Text))
		default:
			pieces = append(pieces, strings.Join(ui.Wrap(book.Plain(part.Text), textWidth), "\n"))
		}
	}
	return strings.Join(pieces, "\n\n") + "\n", nil
}

// diagramText draws a pattern in full rows of O and dots, which any Life program
// can paste. Those cannot name a rule, so under another than Life's, RLE follows.
func diagramText(p engine.Pattern) (string, error) {
	box := p.Bounds()
	width, height := max(box.Width().Int(), 1), max(box.Height().Int(), 1)
	if width*height > maxDrawnCells {
		text, err := rle(p)
		return strings.TrimSpace(text), err
	}
	rows := bytes.Repeat([]byte(strings.Repeat(".", width)+"\n"), height)
	for cell := range p.Cells() {
		at := cell.Sub(box.Min)
		rows[at.Y.Int()*(width+1)+at.X.Int()] = 'O'
	}
	if p.Rule == engine.Conway() {
		return strings.TrimSpace(string(rows)), nil
	}
	text, err := rle(p)
	return string(rows) + "\n" + strings.TrimSpace(text), err
}

// maxDrawnCells is more than anyone would read. Past it, RLE stands alone.
const maxDrawnCells = 256 * 256
