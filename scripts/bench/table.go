package main

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"
)

// table is a Markdown table under a heading.
type table struct {
	title string
	heads []string
	rows  [][]string
}

func (t *table) add(cells ...string) { t.rows = append(t.rows, cells) }

// addMean ends the table with the geometric mean of its column of ratios.
func (t *table) addMean(r ratios) {
	if len(r) == 0 {
		return
	}
	logs := 0.0
	for _, ratio := range r {
		logs += math.Log(ratio)
	}
	row := make([]string, len(t.heads))
	row[0], row[slices.Index(t.heads, "Ratio")] = "Geometric mean", fmt.Sprintf("%.2fx", math.Exp(logs/float64(len(r))))
	t.add(row...)
}

func (t table) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "### %s\n\n", t.title)
	rule := append([]string{"---"}, slices.Repeat([]string{"--:"}, len(t.heads)-1)...)
	for _, row := range append([][]string{t.heads, rule}, t.rows...) {
		fmt.Fprintf(&text, "| %s |\n", strings.Join(row, " | "))
	}
	return text.String()
}

// ratios are how many times as fast as bgolly we were.
type ratios []float64

// add records a ratio, and returns it as a cell.
func (r *ratios) add(theirs, ours time.Duration) string {
	ratio := theirs.Seconds() / ours.Seconds()
	*r = append(*r, ratio)
	return fmt.Sprintf("%.2fx", ratio)
}

// cost returns the time by which outcomes are compared.
func (b *bench) cost(o outcome) time.Duration {
	if b.cpuTime {
		return o.cpu
	}
	return o.elapsed
}

func (b *bench) method() string {
	if b.cpuTime {
		return fmt.Sprintf("processor time, best of %d", b.rounds)
	}
	return fmt.Sprintf("elapsed time, best of %d", b.rounds)
}

func (b *bench) time(o outcome) string {
	switch {
	case o.elapsed == 0:
		return "cannot read it"
	case o.stopped:
		return fmt.Sprintf("over %.2f s", b.cost(o).Seconds())
	}
	return fmt.Sprintf("%.3f s", b.cost(o).Seconds())
}

func (o outcome) memory() string {
	if o.peakBytes == 0 {
		return "unknown"
	}
	return fmt.Sprintf("%.0f MiB", float64(o.peakBytes)/(1<<20))
}
