package book

import (
	"fmt"
	"strings"

	"bbdlife/engine/catalog"
)

// amfLifeForms is an entry that leads to each of AMFLife's forms, group by group.
func amfLifeForms() catalog.Definition {
	d := catalog.Definition{Term: "AMFLife forms", Blocks: []catalog.Block{{
		Text: "The forms that came with A. M. Flintham's AMFLife of 1992, under its names and in its four groups.",
	}}}
	for _, group := range catalog.AMFLife() {
		var forms []string
		for _, form := range group.Forms {
			switch term := termOf(form.Entry.Name); {
			case form.StandIn:
				forms = append(forms, fmt.Sprintf("%s (something like {%s})", form.Name, term))
			case catalog.Key(form.Name) == catalog.Key(term):
				forms = append(forms, "{"+form.Name+"}")
			default:
				forms = append(forms, fmt.Sprintf("%s ({%s})", form.Name, term))
			}
		}
		d.Blocks = append(d.Blocks, catalog.Block{Text: group.Title + ": " + strings.Join(forms, ", ") + "."})
	}
	return d
}
