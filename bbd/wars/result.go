package wars

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"bbdlife/bbd/internal/ui"
	"bbdlife/bbd/wars/internal/game"
	"bbdlife/vga"
	"bbdlife/vga/input"
)

const (
	resultWidth = 56
	// mostChanges is how many the result shows without scrolling.
	mostChanges = 5
)

// headline says who won a game that is over.
func headline(g *game.Game) string {
	switch winner := g.Score.Leader(); {
	case !g.Settings.War:
		return "All the critters are dead."
	case winner == game.Nobody:
		return fmt.Sprintf("A draw, %d to %d.", g.Score.White, g.Score.Salmon)
	default:
		return fmt.Sprintf("%v wins, %d to %d.", winner, g.Score.Of(winner), g.Score.Of(winner.Other()))
	}
}

// ending says why it is over.
func ending(g *game.Game) string {
	switch loser := g.Score.Leader().Other(); {
	case !g.Settings.War:
		return fmt.Sprintf("They lasted until generation %d.", g.Generation)
	case g.Ending == game.OutOfTime:
		return fmt.Sprintf("It reached the limit, generation %d.", g.Generation)
	case g.Ending == game.Repeating:
		return fmt.Sprintf("The board repeated itself at generation %d.", g.Generation)
	case loser == game.Nobody:
		return fmt.Sprintf("Both were wiped out at generation %d.", g.Generation)
	default:
		return fmt.Sprintf("%v was wiped out at generation %d.", loser, g.Generation)
	}
}

// changeLog lists the rules that were changed on the way.
func changeLog(g *game.Game) []string {
	if len(g.Changes) == 0 {
		return []string{fmt.Sprintf("No rule was changed: it was %v throughout.", g.Settings.Rule())}
	}
	lines := make([]string, len(g.Changes))
	for i, c := range g.Changes {
		lines[i] = fmt.Sprintf("Generation %d: %v changed from %d to %d", c.Generation, c.Knob, c.From, c.To)
	}
	return lines
}

func (p *program) showResult() {
	m, g := p.match, p.match.game
	title, again, footer := "The end", "&New game", fmt.Sprintf("Seed %d.", int64(m.seed))
	if g.Settings.War {
		tally := p.tallies[m.players()]
		title, again = "The war is over", "&Rematch"
		footer = fmt.Sprintf("So far: White %d, Salmon %d, drawn %d. %s", tally.White, tally.Salmon, tally.Draws, footer)
	}
	d := ui.Ask(title, "",
		ui.Button{Label: again, Do: p.rematch},
		ui.Button{Label: "&Watch again", Do: p.watchAgain},
		ui.Button{Label: "&Options", Do: p.toOptions().do},
		ui.Button{Label: "Clos&e"})
	lines := changeLog(g)
	var changes ui.Control = &ui.Label{Text: strings.Join(lines, "\n"), Width: resultWidth}
	if len(lines) > mostChanges {
		changes = &ui.Pager{Lines: lines, Width: resultWidth + 1, Height: mostChanges}
	}
	d.Rows = [][]ui.Control{
		{&drawing{image.Pt(resultWidth, 1), func(area image.Rectangle) {
			s := p.screen()
			s.printCentred(area, s.sides[g.Score.Leader()], centre(headline(g), area.Dx()))
		}}},
		{&drawing{image.Pt(resultWidth, 7), func(area image.Rectangle) { drawSummaryChart(p.screen(), area, g) }}},
		{&ui.Label{Text: ending(g)}},
		{changes},
		{&ui.Label{Text: footer}},
	}
	if loser := g.Score.Leader().Other(); loser != game.Nobody && m.options.level(loser) == Human && !m.options.ByHand {
		d.Rows = append(d.Rows, ui.Row(&ui.Label{Text: "To do better, turn Random placement off in the options.", Style: ui.Hot}))
	}
	// The result is only there to be read, so it need not stand in the way of the tabs.
	d.Intercept = func(e input.Event) bool {
		tabs := p.tabs()
		i := slices.IndexFunc(tabs, func(c command) bool { return c.calledBy(e) })
		if i >= 0 {
			d.Close()
			tabs[i].do()
		}
		return i >= 0
	}
	p.boxes.Push(d)
}

// drawSummaryChart draws the chart with its scales inside an area.
func drawSummaryChart(s screen, area image.Rectangle, g *game.Game) {
	c, attr := chartOf(g), onBlack(s.desk)
	s.text.Fill(area, vga.Cell{Code: ' ', Attr: attr})
	plot := image.Rect(area.Min.X+5, area.Min.Y, area.Max.X-1, area.Max.Y-1)
	s.drawPicture(view{area: plot}, c.plot(smallSize(plot)))
	s.printRight(plot.Min.X-1, plot.Min.Y, attr, fmt.Sprint(c.top))
	s.printRight(plot.Min.X-1, plot.Max.Y-1, attr, "0")
	s.print(plot.Min.X, plot.Max.Y, attr, fmt.Sprint(c.first))
	s.printRight(plot.Max.X, plot.Max.Y, attr, fmt.Sprint(c.last))
}
