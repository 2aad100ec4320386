package format

import (
	"context"
	"math/bits"

	"bbdlife/engine"
	"bbdlife/engine/internal/quad"
)

// sheet is what a reader writes cells on, with a cursor that moves rightwards.
// It keeps to the limits: past one it sets err, and takes no more.
type sheet struct {
	ctx   context.Context
	lines *lines // to say where a limit was crossed
	err   error

	// The cells just behind the cursor wait in a word, which starts at (x, y).
	x, y int
	word uint64
	used int // below 64

	// A canvas costs far more than the shared tree that it makes, so it is
	// emptied into done now and then.
	canvas engine.Canvas
	words  int
	done   engine.Pattern

	cells, nodes int
}

const (
	wordsPerCanvas = 1 << 18
	// A run this long is made as a tree, in time that follows its logarithm.
	longRun = 1 << 16
)

// moveTo puts the cursor on a cell.
func (s *sheet) moveTo(x, y int) {
	if ahead := x - s.x; y == s.y && ahead >= s.used && ahead < 64 {
		s.used = ahead
		return
	}
	s.flush()
	s.x, s.y = x, y
	s.checkReach()
}

// skip moves the cursor over n dead cells.
func (s *sheet) skip(n int) { s.moveTo(s.x+s.used+n, s.y) }

// fill moves the cursor over n cells, and makes them alive.
func (s *sheet) fill(n int) {
	if n >= longRun {
		s.fillLong(n)
		return
	}
	for s.used+n >= 64 {
		s.word |= ^uint64(0) << s.used
		n -= 64 - s.used
		s.used = 64
		s.flush()
	}
	s.word |= (1<<n - 1) << s.used
	s.used += n
}

func (s *sheet) fillLong(n int) {
	s.flush()
	if s.count(n); s.err == nil {
		s.add(engine.Solid(engine.Box(s.x, s.y, n, 1)))
		s.skip(n)
	}
}

func (s *sheet) flush() {
	if s.word != 0 && s.err == nil {
		s.count(bits.OnesCount64(s.word))
		s.canvas.SetBits(s.x, s.y, s.word)
		if s.words++; s.words == wordsPerCanvas {
			s.add(s.canvas.Pattern())
			s.canvas, s.words = engine.Canvas{}, 0
		}
	}
	s.x, s.word, s.used = s.x+s.used, 0, 0
}

func (s *sheet) count(cells int) {
	if s.cells += cells; s.cells > maxCells {
		s.fail(unsupported(s.lines.number, "a run count takes the pattern past the limit of %d live cells; only macrocell (.mc) holds more", maxCells))
	}
}

func (s *sheet) checkReach() {
	if max(s.x, -s.x, s.y, -s.y) > maxCoordinate {
		s.fail(tooFar(s.lines.number))
	}
}

func (s *sheet) add(part engine.Pattern) {
	if s.nodes += countNodes(part.Tree(), map[*quad.Node]bool{}); s.nodes > maxNodes {
		s.fail(tooIntricate(s.lines.number))
	}
	s.fail(s.ctx.Err())
	s.done = s.done.Union(part)
}

func (s *sheet) fail(err error) {
	if s.err == nil {
		s.err = err
	}
}

// finish returns all the cells.
func (s *sheet) finish() (engine.Pattern, error) {
	if s.flush(); s.err != nil {
		return engine.Pattern{}, s.err
	}
	return s.done.Union(s.canvas.Pattern()), nil
}

func countNodes(n *quad.Node, seen map[*quad.Node]bool) int {
	if n == nil || seen[n] {
		return 0
	}
	seen[n] = true
	count := 1
	for _, q := range n.Quarters() {
		count += countNodes(q, seen)
	}
	return count
}

func tooIntricate(line int) error {
	return unsupported(line, "the pattern needs more than the limit of %d quadtree nodes, some 3 GiB of memory", maxNodes)
}

func tooFar(line int) error {
	return unsupported(line, "a run count or position is past the limit of 2^60 cells; only macrocell (.mc) reaches farther")
}
