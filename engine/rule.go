package engine

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// Counts is a set of neighbour counts: bit n stands for n live neighbours.
type Counts uint16

// Has reports whether n is in the set.
func (c Counts) Has(n int) bool { return c>>n&1 == 1 }

// String lists the counts as digits, smallest first.
func (c Counts) String() string {
	var digits []byte
	for n := range 9 {
		if c.Has(n) {
			digits = append(digits, byte('0'+n))
		}
	}
	return string(digits)
}

// Grid is the space that a rule runs on. The zero value is the endless plane.
// A size of 0 is endless in that direction, which makes a torus a cylinder.
type Grid struct {
	Width, Height int
	Wrap          bool // a torus; otherwise the cells past the edges stay dead
}

// Endless reports whether the grid is the whole plane.
func (g Grid) Endless() bool { return g.Width == 0 && g.Height == 0 }

// Bounded reports whether the grid ends in both directions.
func (g Grid) Bounded() bool { return g.Width > 0 && g.Height > 0 }

// Rect returns the cells of a bounded grid.
func (g Grid) Rect() Rect { return Box(-(g.Width / 2), -(g.Height / 2), g.Width, g.Height) }

// Holds reports whether every cell of r is on the grid.
func (g Grid) Holds(r Rect) bool {
	edge := g.Rect()
	return r.Empty() ||
		(g.Width == 0 || r.Min.X.Cmp(edge.Min.X) >= 0 && r.Max.X.Cmp(edge.Max.X) <= 0) &&
			(g.Height == 0 || r.Min.Y.Cmp(edge.Min.Y) >= 0 && r.Max.Y.Cmp(edge.Max.Y) <= 0)
}

// String returns the suffix that names the grid in a rule, such as ":T80,48".
func (g Grid) String() string {
	switch {
	case g.Endless():
		return ""
	case g.Wrap:
		return fmt.Sprintf(":T%d,%d", g.Width, g.Height)
	}
	return fmt.Sprintf(":P%d,%d", g.Width, g.Height)
}

// Rule is a Life-like rule and the grid that it runs on. The zero value is
// B/S, under which everything dies; Life is Conway().
type Rule struct {
	Birth, Survival Counts
	Grid            Grid
}

// Conway returns B3/S23 on the endless plane.
func Conway() Rule { return Rule{Birth: 1 << 3, Survival: 1<<2 | 1<<3} }

// On returns the same births and survivals on another grid.
func (r Rule) On(g Grid) Rule {
	r.Grid = g
	return r
}

// String returns the canonical form, such as "B3/S23:T80,48".
func (r Rule) String() string {
	return "B" + r.Birth.String() + "/S" + r.Survival.String() + r.Grid.String()
}

// Check reports why the rule cannot be run, if it cannot.
func (r Rule) Check() error {
	if r.Birth.Has(0) && !r.Grid.Bounded() {
		return unsupported("B0 would fill an endless grid at once; add a bounded one, such as :T100,100")
	}
	return nil
}

// unsupported is a well-formed rule that we do not run.
type unsupported string

func (u unsupported) Error() string   { return string(u) }
func (u unsupported) Is(e error) bool { return e == errors.ErrUnsupported }

// maxGridSide is Golly's limit too.
const maxGridSide = 2_000_000_000

// ParseRule reads B3/S23, S23/B3, b3s23, 23/3 or a name such as Life, with an
// optional grid such as :T80,48 or :P100. The error for a kind of rule that we
// do not run names that kind, and matches errors.ErrUnsupported.
func ParseRule(text string) (Rule, error) {
	rule, err := parseRule(strings.ToLower(strings.Join(strings.Fields(text), "")))
	if err != nil {
		return Rule{}, fmt.Errorf("rule %.60q: %w", strings.TrimSpace(text), err)
	}
	return rule, nil
}

func parseRule(text string) (Rule, error) {
	counts, suffix, hasGrid := strings.Cut(text, ":")
	rule, err := parseCounts(counts)
	if err == nil && hasGrid {
		rule.Grid, err = parseGrid(suffix)
	}
	if err != nil {
		return Rule{}, err
	}
	return rule, rule.Check()
}

// spellOut returns the counts of a rule that is commonly given by its name.
func spellOut(name string) string {
	switch name {
	case "life", "conway", "conway'slife", "conwayslife":
		return "b3/s23"
	case "highlife":
		return "b36/s23"
	case "seeds":
		return "b2/s"
	case "day&night", "dayandnight", "daynight":
		return "b3678/s34678"
	}
	return name
}

func parseCounts(text string) (Rule, error) {
	text = spellOut(text)
	if err := refuseFamily(text); err != nil {
		return Rule{}, err
	}
	first, second, parted := strings.Cut(text, "/")
	if at := strings.LastIndexAny(text, "bs"); !parted && at > 0 {
		first, second = text[:at], text[at:]
	}
	// Bare digits are survival first.
	survival, birth := first, second
	if strings.HasPrefix(first, "b") || strings.HasPrefix(second, "s") {
		survival, birth = second, first
	}
	var rule Rule
	var err error
	if rule.Birth, err = parseDigits(strings.TrimPrefix(birth, "b")); err != nil {
		return Rule{}, err
	}
	if rule.Survival, err = parseDigits(strings.TrimPrefix(survival, "s")); err != nil {
		return Rule{}, err
	}
	if !strings.ContainsAny(text, "bs/") {
		return Rule{}, errors.New("it needs births and survivals, as in B3/S23")
	}
	return rule, nil
}

// refuseFamily names the kinds of rule, other than ours, that Golly and Catagolue spell.
func refuseFamily(text string) error {
	const digits = "0123456789"
	numbered := func(letter string) bool {
		rest, ok := strings.CutPrefix(text, letter)
		return ok && strings.IndexAny(rest, digits) == 0
	}
	first, second, parted := strings.Cut(text, "/")
	switch lists := strings.TrimLeft(text, "bs"); {
	case text == "":
		return errors.New("it is empty; Life is B3/S23")
	case strings.HasPrefix(text, "map") && len(text) > 8:
		return unsupported("MAP rules are not supported")
	case numbered("r") && strings.ContainsAny(text, ",b"):
		return unsupported("Larger than Life rules are not supported")
	case numbered("w"):
		return unsupported("Wolfram's one-dimensional rules are not supported")
	case numbered("g"), strings.Contains(second, "/"), parted && strings.LastIndexAny(first, "bs") > 0 && strings.ContainsAny(first, digits):
		return unsupported("Generations rules, with a third field, are not supported")
	case lists != "" && strings.IndexAny(lists, digits+"/") != 0:
		return unsupported("named rule tables are not supported; give births and survivals, as in B3/S23")
	case strings.HasSuffix(text, "h"):
		return unsupported("hexagonal rules (a final H) are not supported")
	case strings.HasSuffix(text, "v"):
		return unsupported("von Neumann rules (a final V) are not supported")
	case strings.HasSuffix(text, "history"), strings.HasSuffix(text, "super"):
		return unsupported("rules with more than two states are not supported; leave out the last word")
	}
	return nil
}

func parseDigits(text string) (counts Counts, err error) {
	for _, c := range text {
		switch {
		case c >= '0' && c <= '8':
			counts |= 1 << (c - '0')
		case c == '9':
			return 0, errors.New("a cell has eight neighbours, so 9 cannot be a count")
		case c == 'b' || c == 's':
			return 0, errors.New("it needs one B and one S, as in B3/S23")
		case counts != 0 && strings.ContainsRune("-cekainyqjrtwz", c):
			return 0, unsupported("non-totalistic rules, with letters after the digits, are not supported")
		default:
			return 0, fmt.Errorf("%q does not belong in a rule such as B3/S23", c)
		}
	}
	return counts, nil
}

func parseGrid(text string) (Grid, error) {
	if text == "" {
		return Grid{}, errors.New("no grid follows the colon; a torus is :T80,48")
	}
	if shape, known := map[byte]string{'k': "Klein bottle (:K)", 'c': "cross-surface (:C)", 's': "sphere (:S)"}[text[0]]; known {
		return Grid{}, unsupported(shape + " grids are not supported")
	}
	if text[0] != 't' && text[0] != 'p' {
		return Grid{}, errors.New("a grid is :T for a torus or :P for dead edges, as in :T80,48")
	}
	if strings.ContainsAny(text, "+-*") {
		return Grid{}, unsupported("shifted and twisted grids are not supported")
	}
	across, down, both := strings.Cut(text[1:], ",")
	if !both {
		down = across
	}
	var sides [2]int
	for i, side := range []string{across, down} {
		n, err := strconv.Atoi(side)
		if err != nil || n > maxGridSide {
			return Grid{}, fmt.Errorf("the grid size %.20q is not a number from 0 to %d", side, maxGridSide)
		}
		sides[i] = n
	}
	return Grid{Width: sides[0], Height: sides[1], Wrap: text[0] == 't' && sides != [2]int{}}, nil
}
