package identify

import (
	"cmp"
	"context"
	"image"
	"maps"
	"slices"

	"bbdlife/engine"
)

// The period of a growing pattern is not that of its population: a gun may fire
// its two barrels in turn, and a puffer lay blinkers and beacons. So two states are
// compared, a whole number of periods apart, clump by clump. Clumps that have become
// more numerous are the output. Those that have not, and that could not live alone,
// are an engine. Seen from its own engine, all the output repeats with the engine's
// period; so at that period alone, the cells that differ are as few later as sooner.

// comparison is two states of a growing pattern.
type comparison struct {
	before, after engine.Pattern
	interval      int
	sorting
}

// sorting says what the clumps of a comparison are.
type sorting struct {
	engines []source
	output  map[*object]int // what was made in the interval
	// tangled is set if there is also output that could not live in separate clumps,
	// and stretched if some clump is growing, as a wick does.
	tangled, stretched bool
}

// source is the active cells that share a velocity.
type source struct {
	cells  []image.Point
	travel image.Point // in the interval
}

const (
	// symmetry is how many times in a period an engine may look alike, turned or mirrored.
	symmetry = 4
	// commonPeriods is a multiple of the short periods that a population may hide.
	commonPeriods = 120
)

func (h *history) growing(ctx context.Context, t trend) (Result, error) {
	const mostCells = 1_000_000
	result := Result{Behaviour: Behaviour{Class: Growing, Growth: Linear, Period: t.period}, Onset: t.onset}
	if t.degree == quadratic {
		result.Growth = Quadratic
	}
	c := comparison{interval: symmetry * t.period}
	if c.interval < commonPeriods {
		c.interval = lcm(c.interval, commonPeriods)
	}
	if h.classOnly || t.predict(h.populations, h.now()+2*c.interval).Int() > mostCells {
		return result, nil
	}
	objects := newCensus(h.start.Rule)
	if err := c.compare(ctx, atOrigin(h.universe.Pattern()), objects); err != nil {
		return Result{}, err
	}
	if t.degree == linear {
		if m, found, err := c.soleEngine(ctx); err != nil {
			return Result{}, err
		} else if found {
			result.Behaviour = m.behaviour(Growing)
			result.Growth = c.kind(m)
			result.Output, err = c.outputOf(ctx, m, objects)
			return result, err
		}
	}
	var err error
	result.Period, err = c.commonPeriod(ctx, t.period)
	return result, err
}

// compare runs on from the present, and sorts the clumps of the two states.
func (c *comparison) compare(ctx context.Context, present engine.Pattern, objects *census) (err error) {
	if c.before, err = advanced(ctx, present, c.interval); err != nil {
		return err
	}
	if c.after, err = advanced(ctx, c.before, c.interval); err != nil {
		return err
	}
	if c.sorting, err = sortClumps(ctx, clumps(c.before, 2), clumps(c.after, 2), objects); err != nil || !c.stretched {
		return err
	}
	// A close row of blinkers is one long clump, but unlike a wick it comes apart.
	finer, err := sortClumps(ctx, clumps(c.before, 1), clumps(c.after, 1), objects)
	if !finer.stretched && !finer.tangled {
		c.sorting = finer
	}
	return err
}

func sortClumps(ctx context.Context, before, after map[shape][][]image.Point, objects *census) (sorting, error) {
	const longestPeriod = 60 // of a piece of output
	all := maps.Clone(before)
	maps.Copy(all, after)
	c := sorting{output: map[*object]int{}}
	active := map[image.Point][]image.Point{}
	for key, copies := range all {
		o, err := objects.study(ctx, copies[0], longestPeriod)
		if err != nil {
			return c, err
		}
		switch gain := len(after[key]) - len(before[key]); {
		case o.periodic && gain > 0 && len(before[key]) > 0:
			c.output[o] = gain
		case gain > 0 && len(before[key]) > 0:
			c.tangled = true
		case gain != 0:
			c.stretched = true
		case !o.periodic:
			for i, cells := range before[key] {
				travel := after[key][i][0].Sub(cells[0])
				active[travel] = append(active[travel], cells...)
			}
		}
	}
	for travel, cells := range active {
		c.engines = append(c.engines, source{cells, travel})
	}
	slices.SortFunc(c.engines, func(a, b source) int {
		return cmp.Or(cmp.Compare(len(b.cells), len(a.cells)), inReadingOrder(a.travel, b.travel))
	})
	return c, nil
}

// clumps sorts by shape the groups of cells that are linked by steps of at most reach.
func clumps(p engine.Pattern, reach int) map[shape][][]image.Point {
	cells := cellsOf(p)
	joined := newSets(len(cells))
	labels := slices.Clone(joined)
	from := make([]int, reach+1) // for each row above, the first cell that is not behind
	for i, cell := range cells {
		for up := range from {
			left, right := cell.Sub(image.Pt(reach, up)), cell.Sub(image.Pt(-reach, up))
			for inReadingOrder(cells[from[up]], left) < 0 {
				from[up]++
			}
			for j := from[up]; j < i && inReadingOrder(cells[j], right) <= 0; j++ {
				joined.join(int32(i), int32(j))
			}
		}
	}
	byShape := map[shape][][]image.Point{}
	for _, clump := range joined.gather(cells, labels) {
		key := shapeOf(clump)
		byShape[key] = append(byShape[key], clump)
	}
	return byShape
}

// soleEngine returns the motion of the engine that makes all the output, if one does.
func (c *comparison) soleEngine(ctx context.Context) (motion, bool, error) {
	// A gun comes last, since debris looks periodic from where it lies. It may have
	// no active cells at the moment, if it is a loop with a glider on its way round.
	var moving []source
	var gun source
	for _, s := range c.engines {
		if s.travel == (image.Point{}) {
			gun = s
		} else {
			moving = append(moving, s)
		}
	}
	if len(moving) > 1 {
		return motion{}, false, nil
	}
	candidates := moving
	if !c.stretched {
		candidates = append(candidates, gun)
	}
	for _, s := range candidates {
		if c.hasOutput(func(m motion) bool { return m.shift.Mul(c.interval) == s.travel.Mul(m.period) }) {
			continue // it keeps up with the output, so it did not leave it behind
		}
		if m, found, err := c.truePeriod(ctx, s); found || err != nil {
			return m, found, err
		}
	}
	return motion{}, false, nil
}

func (c *comparison) hasOutput(like func(motion) bool) bool {
	for o := range c.output {
		if like(o.motion) {
			return true
		}
	}
	return false
}

// truePeriod returns the least period at which an engine and all its output repeat.
func (c *comparison) truePeriod(ctx context.Context, s source) (motion, bool, error) {
	soon, elapsed := c.before, 0
	for period := 1; period <= c.interval; period++ {
		m, whole := c.motionOf(s, period)
		if !whole {
			continue
		}
		var err error
		if soon, err = advanced(ctx, soon, period-elapsed); err != nil {
			return motion{}, false, err
		}
		if elapsed = period; !s.foundIn(soon, m) {
			continue
		}
		late, err := advanced(ctx, c.after, period)
		if err != nil {
			return motion{}, false, err
		}
		// Stray objects cover each other differently at the two times, by a few cells
		// at most; output that does not repeat adds some for every period.
		gained := late.Xor(moved(c.after, m.shift)).Population().Sub(soon.Xor(moved(c.before, m.shift)).Population())
		if gained.Int() < c.after.Population().Sub(c.before.Population()).Int()/8+1 {
			return m, true, nil
		}
	}
	return motion{}, false, nil
}

// motionOf returns how far an engine goes in part of the interval, if that is whole cells.
func (c *comparison) motionOf(s source, period int) (m motion, whole bool) {
	if c.interval%period != 0 {
		return motion{}, false
	}
	m = motion{period, s.travel.Div(c.interval / period)}
	return m, m.shift.Mul(c.interval/period) == s.travel
}

func (s source) foundIn(later engine.Pattern, m motion) bool {
	return moved(onPlane(later.Rule, s.cells), m.shift).Minus(later).Empty()
}

func (c *comparison) kind(m motion) Growth {
	switch {
	case c.stretched:
		return Linear
	case !m.travels():
		return Gun
	case c.tangled || c.hasOutput(func(m motion) bool { return !m.travels() }):
		return Puffer
	}
	return Rake
}

// outputOf returns what an engine makes in each period, if that is all known.
func (c *comparison) outputOf(ctx context.Context, m motion, objects *census) ([]Object, error) {
	if c.tangled || c.stretched {
		return nil, nil
	}
	for o, made := range c.output {
		if err := objects.addObject(ctx, o, made); err != nil {
			return nil, err
		}
	}
	output, periods := objects.list(), c.interval/m.period
	for i := range output {
		if output[i].Count%periods != 0 {
			return nil, nil
		}
		output[i].Count /= periods
	}
	return output, nil
}

// commonPeriod serves where there are several engines, or one that is joined to its
// output. It returns the least multiple of the population's period at which they,
// and the outermost cells on each side, all repeat.
func (c *comparison) commonPeriod(ctx context.Context, least int) (int, error) {
	for period := least; period <= c.interval; period += least {
		if c.interval%period != 0 {
			continue
		}
		later, err := advanced(ctx, c.before, period)
		if err != nil {
			return 0, err
		}
		differs := func(s source) bool {
			m, whole := c.motionOf(s, period)
			return !whole || !s.foundIn(later, m)
		}
		if !slices.ContainsFunc(c.engines, differs) && fringes(later) == fringes(c.before) {
			return period, nil
		}
	}
	return least, nil
}

// fringes returns the shapes of a pattern's outermost rows and columns.
func fringes(p engine.Pattern) (shapes [4]shape) {
	const depth = 4
	for side, o := range []engine.Orientation{0, engine.FlipY, engine.Transpose, engine.Anticlockwise} {
		turned := atOrigin(p.Turn(o))
		shapes[side] = shapeOf(cellsOf(turned.Crop(engine.Box(0, 0, span(turned), depth))))
	}
	return shapes
}
