package hashlife

import "sort"

// pool is the squares of one kind, and the table that finds them.
type pool[T any] struct {
	arena[T]
	table
}

// sizeFor returns the slots that so many items need, and reports whether the
// heap lets the pool grow to hold them.
func (p *pool[T]) sizeFor(h *heap, items int) (slots int, possible bool) {
	slots = max(int(p.mask)+1, chunkSize*slotsPerLine)
	for items > slots/slotsPerItem {
		slots *= 2
	}
	now := p.bytesFor(0) + p.lines.bytesFor(0)
	then := p.bytesFor(items) + p.lines.bytesFor(slots/slotsPerLine)
	// A pool never shrinks, so it must leave the other some room to grow when
	// the pattern's behaviour changes.
	return slots, slots <= int(leafBit) && then-now <= h.limit-h.used && then <= h.limit/4*3
}

// reserve makes sure of room for so many more items, or reports that there is
// none. It may leave the table stale.
func (p *pool[T]) reserve(h *heap, more int, poll func()) bool {
	items := p.count + more
	if items <= len(p.used)*64 && items <= int(p.mask)/slotsPerItem {
		return true
	}
	slots, possible := p.sizeFor(h, items)
	if !possible {
		return false
	}
	p.grow(h, items, poll)
	p.used = append(p.used, make(bitmap, p.len()/64-len(p.used))...)
	if slots > int(p.mask)+1 {
		p.lines.grow(h, slots/slotsPerLine, poll)
		p.mask = uint32(slots - 1)
		p.invalidate()
	}
	return true
}

// most returns the number of items that the pool could come to hold.
func (p *pool[T]) most(h *heap) int {
	return sort.Search(int(leafBit), func(items int) bool {
		_, possible := p.sizeFor(h, items+1)
		return !possible
	})
}
