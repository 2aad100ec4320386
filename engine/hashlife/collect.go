package hashlife

import "math/bits"

// interruption unwinds a descent of the tree, by panic. Nodes never change, so
// nothing is left half done, and the results found so far stay in the store.
type interruption struct{ err error }

// guard runs work, and returns the error that interrupted it, if one did.
func guard(work func()) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case interruption:
			err = cause.err
		default:
			panic(cause)
		}
	}()
	work()
	return nil
}

// poll interrupts the work if the step has been cancelled.
func (u *Universe) poll() {
	if err := u.ctx.Err(); err != nil {
		panic(interruption{err})
	}
}

const (
	itemsPerTick    = 5 // the most nodes, or leaves, that may be made between two ticks
	ticksPerService = 64
	// A stride that fills the memory more often than this is too long for it.
	collectionsPerStride = 3
)

// tick counts a unit of work. It is the only place where the store grows or is
// collected, and where work is interrupted.
func (u *Universe) tick() {
	if u.ticks%ticksPerService == 0 {
		u.service()
	}
	u.ticks++
}

func (u *Universe) service() {
	u.poll()
	u.finishCollection()
	const headroom = itemsPerTick * ticksPerService
	if u.reserve(headroom, u.poll) {
		return
	}
	// Outside a descent, the squares in use are not all in frames.
	if !u.descending || u.effort.collections == collectionsPerStride {
		panic(interruption{errFull})
	}
	u.effort.collections++
	// Results are worth keeping, but not at the price of collecting again soon.
	if u.collect(keepResults); !u.roomy(1.0 / 3) {
		u.collect(dropResults)
	}
	if !u.roomy(1.0/16) || !u.reserve(headroom, u.poll) {
		panic(interruption{errFull})
	}
}

// retention says what a collection keeps beside the squares in use.
type retention bool

const (
	keepResults retention = true // their results, the results of those, and so on
	dropResults retention = false
)

// collection is the state of a marking, which a later Step can take up again.
// The marks then become the tables' maps of what is in use, so there is no sweep.
type collection struct {
	keep          retention
	nodes, leaves bitmap
	pending       []ref // marked nodes whose children are not
}

// collect frees every square that neither the root nor a frame leads to.
func (u *Universe) collect(keep retention) {
	u.beginCollection(keep)
	u.finishCollection()
}

func (u *Universe) beginCollection(keep retention) {
	c := &collection{keep: keep, nodes: make(bitmap, len(u.nodes.used)), leaves: make(bitmap, len(u.leaves.used))}
	c.nodes.add(0)
	c.leaves.add(0)
	c.mark(u.root.ref)
	for i := range u.frames {
		for _, r := range u.frames[i].squares() {
			c.mark(r)
		}
	}
	u.collection = c
}

func (c *collection) mark(r ref) {
	switch {
	case r&leafBit != 0:
		c.leaves.add(uint32(r &^ leafBit))
	case !c.nodes.has(uint32(r)):
		c.nodes.add(uint32(r))
		c.pending = append(c.pending, r)
	}
}

// finishCollection completes the collection that is under way, if one is.
func (u *Universe) finishCollection() {
	if c := u.collection; c != nil {
		for len(c.pending) > 0 {
			u.poll()
			c.markSome(&u.store)
		}
		u.nodes.keepOnly(c.nodes)
		u.leaves.keepOnly(c.leaves)
		u.collection, u.cache = nil, cache{}
	}
	u.refill(u.poll)
}

func (c *collection) markSome(s *store) {
	for i := 0; i < chunkSize && len(c.pending) > 0; i++ {
		last := len(c.pending) - 1
		n := s.node(c.pending[last])
		c.pending = c.pending[:last]
		c.mark(n.north.west())
		c.mark(n.north.east())
		c.mark(n.south.west())
		c.mark(n.south.east())
		if c.keep == keepResults && n.result != unknown {
			c.mark(n.result)
		}
		if c.keep == keepResults && n.shortTag != 0 {
			c.mark(n.short)
		}
	}
}

func (t *table) keepOnly(marks bitmap) {
	t.used, t.count, t.next = marks, 0, 0
	for _, word := range marks {
		t.count += bits.OnesCount64(word)
	}
	t.invalidate()
}
