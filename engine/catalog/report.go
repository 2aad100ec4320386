package catalog

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"bbdlife/engine"
	"bbdlife/engine/identify"
)

type codeUnderRule struct {
	apgcode string
	rule    engine.Rule
}

var byApgcode = sync.OnceValue(func() map[codeUnderRule]*Entry {
	entries := map[codeUnderRule]*Entry{}
	for _, e := range load().entries {
		if key := (codeUnderRule{e.Apgcode, e.Rule}); e.Apgcode != "" && !e.Example && entries[key] == nil {
			entries[key] = e
		}
	}
	return entries
})

// FindApgcode returns the entry for a canonical apgcode under a rule, whose grid does
// not count. An object that Life has too keeps its Life name.
func FindApgcode(apgcode string, rule engine.Rule) (*Entry, bool) {
	rule = rule.On(engine.Grid{})
	if e, found := byApgcode()[codeUnderRule{apgcode, rule}]; found {
		return e, true
	}
	e, found := byApgcode()[codeUnderRule{apgcode, engine.Conway()}]
	return e, found
}

// Recognise returns the entry for a pattern that has been identified: by its apgcode,
// or else by its very cells, in any place and orientation.
func Recognise(r identify.Result) (*Entry, bool) {
	if r.Apgcode != "" {
		return FindApgcode(r.Apgcode, r.Pattern.Rule)
	}
	population, rule := r.Pattern.Population().Int(), r.Pattern.Rule.On(engine.Grid{})
	var example *Entry
	for _, e := range load().entries {
		if e.Rule != rule || e.Population() != population || !congruent(e.Pattern(), r.Pattern) {
			continue
		}
		if !e.Example {
			return e, true
		}
		example = cmp.Or(example, e)
	}
	return example, example != nil
}

func congruent(p, q engine.Pattern) bool {
	corner := q.Bounds().Min
	for o := range engine.Orientations {
		if p.Turn(o).MoveTo(corner).SameCells(q) {
			return true
		}
	}
	return false
}

// Line is a line of a report. One that carries on a list has no label.
type Line struct{ Label, Text string }

// Report puts a result into words, with the names that the catalogue has.
func Report(r identify.Result) []Line {
	var lines report
	if e, found := Recognise(r); found {
		lines.add("Name", e.Name)
	}
	if r.Class == identify.Undecided {
		lines.add("Class", "VI, "+notDecided(r.Generations))
	} else {
		lines.add("Class", r.Class.String()+", "+kind(r.Behaviour))
	}
	lines.add("Rule", r.Pattern.Rule.String())
	lines.add("Population", r.Pattern.Population().String())
	lines.addFigures(r)
	const longestCode = 200
	if len(r.Apgcode) <= longestCode {
		lines.add("Apgcode", r.Apgcode)
	}
	if r.Class == identify.Settling || len(r.Census) > 1 || len(r.Census) == 1 && r.Census[0].Count > 1 {
		lines.addObjects("Census", r.Census, r.Pattern.Rule)
	}
	lines.addObjects("Each period", r.Output, r.Pattern.Rule)
	return lines
}

type report []Line

// add leaves out a line with nothing to say.
func (lines *report) add(label, text string) {
	if text != "" {
		*lines = append(*lines, Line{label, text})
	}
}

func (lines *report) addFigures(r identify.Result) {
	switch r.Class {
	case identify.Oscillator, identify.Spaceship, identify.Growing:
		lines.add("Period", strconv.Itoa(r.Period))
	case identify.Settling:
		lines.add("Lifespan", count(r.Lifespan, "generation"))
		lines.add("Final population", strconv.Itoa(r.FinalPopulation))
		if r.Period > 1 {
			lines.add("Final period", strconv.Itoa(r.Period))
		}
	}
	if speed := r.Speed(); speed != "" {
		lines.add("Speed", speed)
		lines.add("Displacement", fmt.Sprintf("(%d, %d)", r.Dx, r.Dy))
	}
	if r.Heat > 0 {
		lines.add("Heat", strings.TrimSuffix(strings.TrimRight(fmt.Sprintf("%.2f", r.Heat), "0"), "."))
	}
	if r.Rotor > 0 {
		lines.add("Rotor", count(r.Rotor, "cell"))
	}
	if r.Onset > 0 {
		lines.add("Regular from", fmt.Sprint("generation ", r.Onset))
	}
	if r.TooLarge {
		lines.add("Stopped", "early, as the pattern is too large to follow further")
	}
}

// addObjects lists counts, names and codes in columns.
func (lines *report) addObjects(label string, objects []identify.Object, rule engine.Rule) {
	names, nameWidth := make([]string, len(objects)), 0
	for i, o := range objects {
		names[i] = "unnamed"
		if e, found := FindApgcode(o.Apgcode, rule); found {
			names[i] = e.Name
		} else if o.Apgcode == "" {
			names[i] = "held by the grid"
		}
		nameWidth = max(nameWidth, len(names[i]))
	}
	for i, o := range objects {
		countWidth := len(strconv.Itoa(objects[0].Count))
		lines.add(label, strings.TrimRight(fmt.Sprintf("%*d %-*s  %s", countWidth, o.Count, nameWidth, names[i], o.Apgcode), " "))
		label = ""
	}
}
