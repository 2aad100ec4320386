package escp

import (
	"fmt"
	"strings"

	"bbdlife/bbd/internal/wrap"
	"bbdlife/engine"
	"bbdlife/engine/slot"
)

const (
	minCaptionLines = 3 // kept free under the largest pattern
	maxCaptionLines = 12
	maxDigits       = 24
)

// caption is the paragraphs under the cells, most important first.
type caption []string

// figure writes a number, in short if it is very long.
func figure(n engine.Int) string {
	digits := n.String()
	if len(digits) <= maxDigits || n.Sign() < 0 {
		return digits
	}
	return fmt.Sprintf("%s.%se%d", digits[:1], digits[1:6], len(digits)-1)
}

func captionOf(p engine.Pattern) caption {
	rule := p.Rule.String()
	if known, _ := slot.RuleFor(p.Rule); known.Engine() == p.Rule {
		rule = known.String()
	}
	// The layout of the last line that LIFE.EXE prints.
	status := fmt.Sprintf("%-13s   Gen: %4s  Pop: %4s", rule, figure(p.Generation), figure(p.Population()))
	return append(caption{status, p.Name, p.Author}, p.Comments...)
}

// lines wraps the caption, and ends it with dots if there is no room for it all.
func (c caption) lines(columns, room int) [][]rune {
	room = min(room, maxCaptionLines)
	var lines [][]rune
	for _, paragraph := range c {
		rest := []rune(fmt.Sprintf("%.*s", (room+1)*(columns+1), strings.TrimSpace(paragraph)))
		for len(rest) > 0 {
			if len(lines) == room {
				last := lines[room-1]
				lines[room-1] = append(last[:min(len(last), columns-3)], '.', '.', '.')
				return lines
			}
			end, next := wrap.Runes(rest, columns)
			lines, rest = append(lines, rest[:end]), rest[next:]
		}
	}
	return lines
}
