package menu

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"bbdlife/bbd/internal/ui"
	"bbdlife/data"
	"bbdlife/engine"
	"bbdlife/engine/auto"
	"bbdlife/engine/catalog"
)

// guide returns the guide in the magazine's markup. Its source has no diagrams,
// only lines that ask the engine for them, so none can be wrong:
//
//	@show block, boat      patterns of the catalogue, side by side
//	@run glider: 0 1 2     one pattern at each of these generations
//	@facts acorn           what the identifier made of it
func guide(ctx context.Context) (string, error) {
	var text strings.Builder
	for source := range strings.Lines(data.Guide) {
		request, isRequest := strings.CutPrefix(source, "@")
		if isRequest {
			verb, argument, _ := strings.Cut(strings.TrimSpace(request), " ")
			var err error
			if source, err = illustrate(ctx, verb, argument); err != nil {
				return "", fmt.Errorf("the guide's line @%s %s: %w", verb, argument, err)
			}
		}
		text.WriteString(source)
	}
	return text.String(), nil
}

// figure is the part of a pattern that lies in a frame.
type figure struct {
	pattern engine.Pattern
	frame   engine.Rect
	caption string
}

func illustrate(ctx context.Context, verb, argument string) (string, error) {
	names, generations, _ := strings.Cut(argument, ":")
	var figures []figure
	for name := range strings.SplitSeq(names, ", ") {
		entry, found := catalog.Find(name)
		if !found {
			return "", fmt.Errorf("the catalogue has no %q", name)
		}
		switch pattern := entry.Pattern(); verb {
		case "facts":
			return "      |1" + strings.Join(ui.Wrap(entry.Name+": "+entry.Description(), 70), "\n      |1") + "\n", nil
		case "run":
			figures, err := evolve(ctx, pattern, strings.Fields(generations))
			return sideBySide(figures), err
		default:
			figures = append(figures, figure{pattern, pattern.Bounds(), name})
		}
	}
	return sideBySide(figures), nil
}

// evolve gives all of its figures one frame, so that movement shows.
func evolve(ctx context.Context, start engine.Pattern, generations []string) ([]figure, error) {
	universe, err := auto.New(auto.Auto, start, engine.Options{Threads: 1})
	if err != nil {
		return nil, err
	}
	var figures []figure
	var ever engine.Pattern
	for _, generation := range generations {
		n, err := strconv.Atoi(generation)
		if err == nil {
			err = universe.Step(ctx, engine.NewInt(n).Sub(universe.Generation()))
		}
		if err != nil {
			return nil, err
		}
		figures = append(figures, figure{pattern: universe.Pattern(), caption: "Gen " + generation})
		ever = ever.Union(universe.Pattern())
	}
	for i := range figures {
		figures[i].frame = ever.Bounds()
	}
	return figures, nil
}

// sideBySide draws a cell as two characters, with the captions underneath.
func sideBySide(figures []figure) string {
	height := 0
	for _, f := range figures {
		height = max(height, f.frame.Height().Int())
	}
	rows := make([]string, height+1)
	for _, f := range figures {
		across := f.frame.Width().Int()
		width := max(2*across, ui.Width(f.caption)) + 3
		for y := range height {
			for x := range across {
				switch at := f.frame.Min.Add(engine.Pt(x, y-height+f.frame.Height().Int())); {
				case f.pattern.Alive(at):
					rows[y] += "^1██"
				case f.frame.Contains(at):
					rows[y] += "|8· "
				default:
					rows[y] += "  "
				}
			}
			rows[y] += strings.Repeat(" ", width-2*across)
		}
		rows[height] += ui.Fit(f.caption, width)
	}
	return "      " + strings.Join(rows, "\n      ") + "\n"
}
