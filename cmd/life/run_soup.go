package main

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"bbdlife/engine"
)

// soupFlags describe the random cells that stand in for a file.
type soupFlags struct {
	size    areaValue
	density densityValue
	seed    uint64
}

func (f *soupFlags) define(flags *pflag.FlagSet) {
	f.density = 0.5
	flags.Var(&f.size, "random", "start from a box of random cells, in place of FILE")
	flags.Var(&f.density, "density", "with --random, the share of cells alive: 0.37 or 37%")
	flags.Uint64Var(&f.seed, "seed", 1, "with --random, the same `N` gives the same cells")
}

// check makes sure that there is just one source of cells.
func (f *soupFlags) check(flags *pflag.FlagSet, operands []string) error {
	switch random := flags.Changed("random"); {
	case random && len(operands) > 0:
		return fmt.Errorf("--random stands in for a file, so give either it or %q", operands[0])
	case random:
		return nil
	case flags.Changed("density") || flags.Changed("seed"):
		return errors.New("--density and --seed go with --random WxH")
	}
	return expectOperands(operands, "FILE")
}

func (f *soupFlags) pattern(rule *engine.Rule, memory sizeValue) (engine.Pattern, error) {
	// A Pattern takes this much for each 16 x 16 cells, with its share of the tree above.
	const tileSide, tileBytes = 16, 128
	width, height := f.size.width, f.size.height
	if need := float64(width/tileSide+1) * float64(height/tileSide+1) * tileBytes; need > float64(memory) {
		size := sizeValue(need)
		return engine.Pattern{}, fmt.Errorf("a soup of %d x %d cells takes %v, and --memory is %v; make it smaller, or allow more", width, height, &size, &memory)
	}
	if rule == nil {
		rule = new(engine.Conway())
	}
	if !rule.Grid.Holds(engine.Grid{Width: width, Height: height}.Rect()) {
		return engine.Pattern{}, fmt.Errorf("a soup of %d x %d cells does not fit the grid of %v", width, height, rule)
	}
	p := engine.Soup(width, height, float64(f.density), f.seed)
	p.Rule = *rule
	p.Comments = []string{fmt.Sprintf("From life run --random %v --density %v --seed %d", &f.size, &f.density, f.seed)}
	return p, nil
}

// areaValue is a flag's width and height.
type areaValue struct{ width, height int }

var areaSyntax = regexp.MustCompile(`^0*([1-9]\d{0,8})(?: *[xX×*,] *0*([1-9]\d{0,8}))?$`)

func (v *areaValue) Type() string { return "WxH" }

func (v *areaValue) Set(text string) error {
	sides := areaSyntax.FindStringSubmatch(strings.TrimSpace(text))
	if sides == nil {
		return errors.New("give a width and a height, each from 1 to 999999999, as in 1024x768")
	}
	// The syntax lets through only numbers. One alone is a square.
	v.width, _ = strconv.Atoi(sides[1])
	v.height, _ = strconv.Atoi(cmp.Or(sides[2], sides[1]))
	return nil
}

func (v *areaValue) String() string {
	if v.width == 0 {
		return ""
	}
	return fmt.Sprintf("%dx%d", v.width, v.height)
}

// densityValue is a flag's share, from 0 to 1.
type densityValue float64

func (v *densityValue) Type() string   { return "D" }
func (v *densityValue) String() string { return strconv.FormatFloat(float64(*v), 'g', -1, 64) }

func (v *densityValue) Set(text string) error {
	number, percent := strings.CutSuffix(strings.TrimSpace(text), "%")
	if percent {
		number += "e-2"
	}
	share, err := strconv.ParseFloat(number, 64)
	if err != nil || !(share >= 0 && share <= 1) { // so written for NaN
		return errors.New("a density is from 0 to 1, such as 0.37, or a percentage, such as 37%")
	}
	*v = densityValue(share)
	return nil
}
