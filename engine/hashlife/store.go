package hashlife

import (
	"math/bits"

	"bbdlife/engine/internal/kernel"
)

// Levels at the bottom of the tree.
const (
	leafLevel = 5
	leafSize  = 1 << leafLevel
	baseLevel = leafLevel + 1 // four leaves, which the kernel advances
)

// ref names a node or a leaf.
type ref uint32

const (
	empty   ref = 0 // at every level
	leafBit ref = 1 << 31
	unknown     = ^empty // a result that is yet to be worked out
)

// pair is two squares side by side. It keeps a node's key in two registers.
type pair uint64

func pairOf(west, east ref) pair { return pair(west) | pair(east)<<32 }

func (p pair) west() ref { return ref(p) }
func (p pair) east() ref { return ref(p >> 32) }

// between returns the middle two of four squares in a row.
func between(west, east pair) pair { return west>>32 | east<<32 }

// node is a square above leafLevel. Two fill a cache line.
type node struct {
	north, south pair
	result       ref    // the centre, 2^(level-2) generations on
	short        ref    // the centre, fewer generations on
	shortTag     uint32 // how many fewer: see stride. 0 if short is not set.
	population   uint16 // 0 if not counted yet, or too large
	worth        uint8  // to the collector; 0 if no result has been reused since the table was filled
}

func (n *node) noteReuse(level int) { n.worth = uint8(min(level, greatestWorth)) }

type leaf = kernel.Leaf

// store holds one copy of each square.
type store struct {
	heap   heap
	nodes  pool[node]
	leaves pool[leaf]
}

func (s *store) node(r ref) *node { return s.nodes.at(uint32(r)) }
func (s *store) leaf(r ref) *leaf { return s.leaves.at(uint32(r &^ leafBit)) }

// quarters returns a node's children in the order of package quad.
func (s *store) quarters(r ref) [4]ref {
	n := s.node(r)
	return [4]ref{n.north.west(), n.north.east(), n.south.west(), n.south.east()}
}

func (s *store) joinQuarters(q [4]ref) ref { return s.join(pairOf(q[0], q[1]), pairOf(q[2], q[3])) }

// join returns the node that has the given children.
func (s *store) join(north, south pair) ref {
	if north|south == 0 {
		return empty
	}
	t, hash := &s.nodes.table, hashNode(north, south)
	for at := t.home(hash); ; at = (at + 1) & t.mask {
		slot := t.slot(at)
		if *slot == 0 {
			r := ref(t.take(slot, hash))
			n := s.node(r)
			n.north, n.south, n.result = north, south, unknown
			n.shortTag, n.population, n.worth = 0, 0, 0
			return r
		}
		if *slot^uint32(hash) <= t.mask {
			r := ref(*slot & t.mask)
			if n := s.node(r); n.north == north && n.south == south {
				return r
			}
		}
	}
}

// intern returns the leaf that has the given cells.
func (s *store) intern(cells *leaf) ref {
	if *cells == (leaf{}) {
		return empty
	}
	t, hash := &s.leaves.table, hashLeaf(cells)
	for at := t.home(hash); ; at = (at + 1) & t.mask {
		slot := t.slot(at)
		if *slot == 0 {
			r := ref(t.take(slot, hash)) | leafBit
			*s.leaf(r) = *cells
			return r
		}
		if *slot^uint32(hash) <= t.mask {
			if r := ref(*slot&t.mask) | leafBit; *s.leaf(r) == *cells {
				return r
			}
		}
	}
}

// Odd numbers with no pattern in their bits.
const (
	salt1 = 0x9e3779b97f4a7c15
	salt2 = 0xd6e8feb86659fd93
)

// fold mixes two words, so that every bit of each affects every bit of the result.
func fold(a, b uint64) uint64 {
	high, low := bits.Mul64(a^salt1, b^salt2)
	return high ^ low
}

func hashNode(north, south pair) uint64 { return fold(uint64(north), uint64(south)) * salt1 }

func hashLeaf(cells *leaf) uint64 {
	two := func(y int) uint64 { return uint64(cells[y]) | uint64(cells[y+1])<<32 }
	var hash uint64
	for y := 0; y <= leafSize-8; y += 8 {
		hash = fold(hash+fold(two(y), two(y+2)), fold(two(y+4), two(y+6)))
	}
	return hash
}

// reserve makes sure of room for so many more nodes and leaves, or reports
// that the heap cannot give it.
func (s *store) reserve(items int, poll func()) bool {
	enough := s.nodes.reserve(&s.heap, items, poll) && s.leaves.reserve(&s.heap, items, poll)
	s.refill(poll)
	return enough
}

// roomy reports whether enough is free to be worth going on with.
func (s *store) roomy() bool {
	return s.nodes.count < s.nodes.most(&s.heap)/16*15 && s.leaves.count < s.leaves.most(&s.heap)/16*15
}

// refill brings stale tables up to date. It must finish before any look-up.
func (s *store) refill(poll func()) {
	s.nodes.refill(func(item uint32) uint64 {
		n := s.node(ref(item))
		n.worth = 0
		s.forgetFreed(n)
		return hashNode(n.north, n.south)
	}, poll)
	s.leaves.refill(func(item uint32) uint64 { return hashLeaf(s.leaf(ref(item))) }, poll)
}

// forgetFreed drops a node's results if the collector has freed them.
func (s *store) forgetFreed(n *node) {
	if n.result != unknown && !s.holds(n.result) {
		n.result = unknown
	}
	if n.shortTag != 0 && !s.holds(n.short) {
		n.shortTag = 0
	}
}

func (s *store) holds(r ref) bool {
	if r&leafBit != 0 {
		return s.leaves.used.has(uint32(r &^ leafBit))
	}
	return s.nodes.used.has(uint32(r))
}

// init makes the empty node and leaf, or reports that the limit is too low.
func (s *store) init(limit int64) bool {
	// The rest is for bitmaps, lists of chunks and the ends of slabs.
	s.heap.limit = limit - limit/32
	if !s.reserve(1, func() {}) {
		return false
	}
	for _, t := range []*table{&s.nodes.table, &s.leaves.table} {
		t.used.add(0)
		t.count = 1
	}
	return true
}
