package hashlife

import "math/bits"

// bitmap is a set of item numbers.
type bitmap []uint64

func (b bitmap) has(i uint32) bool { return b[i/64]>>(i%64)&1 == 1 }
func (b bitmap) add(i uint32)      { b[i/64] |= 1 << (i % 64) }

// table knows which items of an arena are in use, and finds them by hash.
// Item 0 is the empty square: always in use, and never in a slot.
//
// It probes linearly. A slot holds an item's number in the bits of mask, and
// more of its hash in the others, so a search seldom reads a wrong item.
type table struct {
	lines arena[[slotsPerLine]uint32]
	mask  uint32 // the number of slots, less one

	used  bitmap
	count int // of the items in use
	next  int // no word of used before this one has a free item

	// A table is refilled a piece at a time, so that it can be interrupted.
	stale   bool
	cleared int // lines
	entered int // words of used
}

const (
	slotsPerLine = 16
	slotsPerItem = 2 // at least
)

func (t *table) slot(i uint32) *uint32 { return &t.lines.at(i / slotsPerLine)[i%slotsPerLine] }

// home returns the slot at which the search for a hash starts.
func (t *table) home(hash uint64) uint32 { return uint32(hash>>32) & t.mask }

// take puts a free item in use, and enters it in an empty slot.
func (t *table) take(slot *uint32, hash uint64) uint32 {
	for t.used[t.next] == ^uint64(0) {
		t.next++
	}
	item := uint32(t.next*64 + bits.TrailingZeros64(^t.used[t.next]))
	t.used.add(item)
	t.count++
	*slot = uint32(hash)&^t.mask | item
	return item
}

func (t *table) invalidate() { t.stale, t.cleared, t.entered = true, 0, 0 }

// refill enters every item of a stale table afresh.
func (t *table) refill(hashOf func(item uint32) uint64, poll func()) {
	if !t.stale {
		return
	}
	for ; t.cleared <= int(t.mask/slotsPerLine); t.cleared++ {
		if t.cleared%chunkSize == 0 {
			poll()
		}
		clear(t.lines.at(uint32(t.cleared))[:])
	}
	for ; t.entered < len(t.used); t.entered++ {
		if t.entered%64 == 0 {
			poll()
		}
		t.enter(uint32(t.entered*64), t.used[t.entered], hashOf)
	}
	t.stale = false
}

// enter adds the items of one word of used. It hashes them all first, so that
// the cache misses on their slots overlap.
func (t *table) enter(first uint32, word uint64, hashOf func(item uint32) uint64) {
	if first == 0 {
		word &^= 1
	}
	var hashes [64]uint64
	for rest := word; rest != 0; rest &= rest - 1 {
		i := bits.TrailingZeros64(rest)
		hashes[i] = hashOf(first + uint32(i))
	}
	for ; word != 0; word &= word - 1 {
		i := bits.TrailingZeros64(word)
		at := t.home(hashes[i])
		for *t.slot(at) != 0 {
			at = (at + 1) & t.mask
		}
		*t.slot(at) = uint32(hashes[i])&^t.mask | (first + uint32(i))
	}
}
