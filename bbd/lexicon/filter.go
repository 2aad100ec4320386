package lexicon

import (
	"fmt"
	"strconv"
	"strings"

	"bbdlife/bbd/internal/ui"
	"bbdlife/engine/identify"
)

// classNames is in the order of the classes' numbers.
var classNames = []string{
	"Any class", "I    Still lifes", "II   Oscillators", "III  Spaceships",
	"IV   Guns, puffers and other growth", "V    What settles or dies", "VI   Not decided",
}

// askFilter narrows the index to a class and a period.
func (b *Browser) askFilter() {
	query := &b.index.query
	classes := &ui.List{Width: 39, Height: len(classNames), Items: classNames, Index: int(query.Class)}
	period := ui.NewField(8, "")
	if query.Period != 0 {
		period.Offer(strconv.Itoa(query.Period))
	}
	form := ui.Form("Filter", func() error {
		n, err := parsePeriod(period.Text())
		if err != nil {
			return err
		}
		query.Class, query.Period = identify.Class(classes.Index), n
		b.index.search()
		b.visit(place{kind: theIndex})
		return nil
	}, ui.Row(classes), nil, ui.Row(&ui.Label{Text: "Period"}, period, &ui.Label{Text: "(empty for any)"}))
	b.boxes.Push(form)
}

// parsePeriod reads 30 or p30, and gives 0 for nothing.
func parsePeriod(text string) (int, error) {
	if text = strings.TrimSpace(text); text == "" {
		return 0, nil
	}
	n, err := strconv.Atoi(strings.TrimPrefix(strings.ToLower(text), "p"))
	if err != nil || n < 1 {
		return 0, fmt.Errorf("%q is no period; give a number such as 30, or nothing", text)
	}
	return n, nil
}
