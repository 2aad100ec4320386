package disk

import (
	"strings"

	"bbdlife/data"
	"bbdlife/engine/slot"
)

// examples stand in for the three slots that came on the original disk.
var examples = []struct {
	file string
	rule slot.Rule
}{
	{"oscillators.cells", slot.Standard},
	{"gun-recipe.cells", slot.Standard},
	{"three-four.cells", slot.ThreeFour},
}

// readExample reads an example, which is a picture of the whole field.
func readExample(n int) (*slot.Field, error) {
	text, err := data.Examples.ReadFile("examples/" + examples[n].file)
	if err != nil {
		return nil, err
	}
	field := &slot.Field{Rule: examples[n].rule}
	y := 0
	for row := range strings.Lines(string(text)) {
		if strings.HasPrefix(row, "!") {
			continue
		}
		for x, cell := range row {
			if cell == 'O' {
				field.Ages[x][y] = 1
			}
		}
		y++
	}
	return field, nil
}
