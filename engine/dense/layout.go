package dense

import (
	"bbdlife/engine"
	"bbdlife/engine/internal/kernel"
)

const wordBits = 64

// layout places a grid in a buffer of words, row by row, with a border one cell
// wide all round. On a torus the border repeats the opposite edge, and otherwise
// it is dead, so the kernel needs to know of no edge.
type layout struct {
	width, height int
	wrap          bool
	words         int    // that hold the cells of a row
	stride        int    // words from one row to the next
	lastBits      uint64 // of a row's last word, that are cells
}

func newLayout(grid engine.Grid) layout {
	words := (grid.Width + wordBits - 1) / wordBits
	return layout{
		width: grid.Width, height: grid.Height, wrap: grid.Wrap, words: words,
		// A row is followed by its east border and the next row's west border,
		// which must lie clear of the last vector that the kernel writes.
		stride:   (words+kernel.VectorWords-1)&^(kernel.VectorWords-1) + kernel.VectorWords,
		lastBits: ^uint64(0) >> (words*wordBits - grid.Width),
	}
}

// start returns the index of the first word of row y, from -1 to the height.
func (l *layout) start(y int) int { return kernel.VectorWords + (y+1)*l.stride }

// bytes returns the size of a buffer.
func (l *layout) bytes() int64 { return int64(l.start(l.height+1)) * wordBits / 8 }

func (l *layout) newBuffer() []uint64 { return make([]uint64, l.start(l.height+1)) }

// row returns the cells of row y: all its words but the last, and the last.
func (l *layout) row(buffer []uint64, y int) (whole []uint64, last uint64) {
	row := buffer[l.start(y):][:l.words]
	return row[:l.words-1], row[l.words-1] & l.lastBits
}

// get returns 64 cells, from (x, y) eastwards. Those off the grid are dead.
func (l *layout) get(buffer []uint64, x, y int) uint64 {
	at, shift := l.start(y)+x>>6, uint(x)%wordBits
	cells := buffer[at]>>shift | buffer[at+1]<<(wordBits-shift)
	return cells & (^uint64(0) << max(-x, 0)) &^ (^uint64(0) << (l.width - x))
}

// set makes cell (x+i, y) alive for each set bit i.
func (l *layout) set(buffer []uint64, x, y int, cells uint16) {
	at, shift := l.start(y)+x>>6, uint(x)%wordBits
	buffer[at] |= uint64(cells) << shift
	buffer[at+1] |= uint64(cells) >> (wordBits - shift)
}

// mend redraws the part of the border that depends on rows from up to to.
func (l *layout) mend(buffer []uint64, from, to int) {
	if from >= to {
		return
	}
	// The word that holds the east border, and its place there.
	east, shift := l.width/wordBits, uint(l.width)%wordBits
	keep, toTop := uint64(1)<<shift-1, uint(-l.width)%wordBits
	first, end, stride, last := l.start(from), l.start(to), l.stride, l.words-1
	if !l.wrap {
		for at := first + east; at < end; at += stride {
			buffer[at] &= keep
		}
		return
	}
	for at := first; at < end; at += stride {
		buffer[at-1] = buffer[at+last] << toTop
		buffer[at+east] = buffer[at+east]&keep | buffer[at]<<shift
	}
	if from == 0 {
		copy(buffer[l.start(l.height)-1:], buffer[l.start(0)-1:][:stride])
	}
	if to == l.height {
		copy(buffer[l.start(-1)-1:], buffer[l.start(l.height-1)-1:][:stride])
	}
}
