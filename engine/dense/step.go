package dense

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"bbdlife/engine"
	"bbdlife/engine/internal/kernel"
)

// A large grid is cut into slabs of rows that fit in a core's cache, and a pass
// takes each through several generations before it moves on. A slab cannot know
// what its neighbours will do, so it gives up a row at each end with every
// generation. The wedges left at the seams are filled afterwards:
//
//	generation 3   ...#####......#####...
//	generation 2   ..#######....#######..
//	generation 1   .#########..#########.
//	generation 0   [  slab   ][  slab   ]
//
// No cell is computed twice, two buffers are enough, and the slabs, like the
// wedges, can be shared among threads in any order.
const (
	slabBytes   = 128 << 10 // in each buffer
	minSlabRows = 16
	// The kernel goes down a band one vector wide at a time. This many rows of
	// it stay in the nearest cache until the next vector needs them.
	bandRows = 32
	// Less work than this, in words, is not worth waking a thread for.
	threadWords = 1 << 18
	// A Step of more generations than this watches for the grid to repeat.
	longStep = 1 << 16
)

// passWords limits the work between two looks at the context to a few
// milliseconds, even under the slowest rule.
var passWords = [...]int{kernel.Portable: 1 << 20, kernel.AVX2: 1 << 22, kernel.AVX512: 1 << 24}

// Step advances by n generations. A very long step ends early if the grid
// repeats itself, provided that there is memory for one more copy of it.
func (u *Universe) Step(ctx context.Context, n engine.Int) error {
	var watch cycleWatch
	watching := n.Int() > longStep && 3*u.bytes() <= u.options.Memory
	for n.Sign() > 0 {
		if err := ctx.Err(); err != nil {
			return err
		}
		done, err := u.pass(ctx, n.Int())
		if err != nil {
			return err
		}
		passed := engine.NewInt(done)
		if watching {
			passed = passed.Add(watch.skip(u.cells, done, n.Sub(passed)))
		}
		u.about.Generation, n = u.about.Generation.Add(passed), n.Sub(passed)
		if u.options.Progress != nil && n.Sign() > 0 {
			u.options.Progress(u.about.Generation)
		}
	}
	return nil
}

// pass advances by at least one generation and at most limit, and says by how many.
func (u *Universe) pass(ctx context.Context, limit int) (int, error) {
	words := u.height * u.stride
	generations := max(1, min(limit, passWords[u.rule.Path]/words))
	slabs := u.height / max(minSlabRows, slabBytes/8/u.stride)
	if slabs <= 1 && generations > 1 || words < threadWords/8 {
		for g := 1; g <= generations; g++ {
			u.advance(g, 0, u.height)
		}
	} else {
		slabs = max(slabs, 1)
		generations = min(generations, max(1, u.height/slabs/2))
		if err := u.passBySlabs(ctx, slabs, generations); err != nil {
			return 0, err
		}
	}
	if generations%2 == 1 {
		u.cells, u.spare = u.spare, u.cells
	}
	return generations, nil
}

func (u *Universe) passBySlabs(ctx context.Context, slabs, generations int) error {
	threads := min(u.options.Threads, slabs, 1+generations*u.height*u.stride/threadWords)
	seam := func(i int) int { return i * u.height / slabs }
	if generations == 1 {
		// One generation of a vast grid may take too long to wait for, but it
		// leaves the last one intact, and so can be abandoned.
		share(threads, slabs, func(i int) {
			if ctx.Err() == nil {
				u.advance(1, seam(i), seam(i+1))
			}
		})
		return ctx.Err()
	}
	share(threads, slabs, func(i int) {
		for g := 1; g <= generations; g++ {
			u.advance(g, seam(i)+g-1, seam(i+1)-g+1)
		}
	})
	share(threads, slabs, func(i int) {
		above := seam((i+slabs-1)%slabs + 1)
		for g := 2; g <= generations; g++ {
			if i == 0 {
				u.advance(g, above-g+1, above)
				u.advance(g, 0, g-1)
			} else {
				u.advance(g, above-g+1, above+g-1)
			}
		}
	})
	return nil
}

// advance computes rows from up to to, of the gth generation of a pass.
func (u *Universe) advance(g, from, to int) {
	src, dst := u.cells, u.spare
	if g%2 == 0 {
		src, dst = dst, src
	}
	for from < to {
		rows := to - from
		if rows > bandRows+bandRows/2 {
			rows = bandRows
		}
		u.rule.StepRows(dst, src, kernel.Rows{Start: u.start(from), Stride: u.stride, Words: u.words, Count: rows})
		u.mend(dst, from, from+rows)
		from += rows
	}
}

// share does the jobs numbered below count on some threads, and waits for them.
func share(threads, count int, job func(int)) {
	var taken atomic.Int64
	work := func() {
		for i := int(taken.Add(1)); i <= count; i = int(taken.Add(1)) {
			job(i - 1)
		}
	}
	var others sync.WaitGroup
	for range threads - 1 {
		others.Go(work)
	}
	work()
	others.Wait()
}

// cycleWatch finds a multiple of a grid's period by Brent's method: it compares
// each state with a copy, which it renews at ever longer intervals.
type cycleWatch struct {
	copied        []uint64
	age, lifetime int // of the copy, in generations
}

// skip hears that cells have gone on by some generations. It returns how many
// of those that are left would only bring them back to their present state.
func (w *cycleWatch) skip(cells []uint64, generations int, left engine.Int) engine.Int {
	w.age += generations
	if slices.Equal(cells, w.copied) {
		rest := left.Big()
		return left.Sub(engine.IntFromBig(rest.Mod(rest, engine.NewInt(w.age).Big())))
	}
	if w.age >= w.lifetime {
		w.copied = append(w.copied[:0], cells...)
		w.age, w.lifetime = 0, 2*w.age
	}
	return engine.Int{}
}
