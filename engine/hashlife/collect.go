package hashlife

// retention says what a collection keeps beside the squares in use.
type retention bool

const (
	keepResults retention = true
	dropResults retention = false
)

const (
	// keptPercent of a full store may go to squares in use and results worth keeping.
	keptPercent = 70
	// A node's worth is its level, up to this one.
	greatestWorth = 11
)

// collection is the state of a marking, which a later Step can take up again.
//
// It marks the squares in use. Then, while there is room, it marks nodes whose
// results have been reused lately, and those results. The largest come first:
// losing one costs thirteen times as much as losing one a level down. The marks
// become the tables' maps of what is in use, so there is no sweep.
type collection struct {
	nodes, leaves marks
	pending       []ref // marked nodes whose children are not

	// The search for results passes over all nodes once for each worth.
	worth uint8
	next  ref
}

type marks struct {
	bitmap
	count, budget int
}

func newMarks(t *table, most int) marks {
	m := marks{bitmap: make(bitmap, len(t.used)), budget: most * keptPercent / 100}
	m.mark(uint32(empty))
	return m
}

func (m *marks) mark(item uint32) (isNew bool) {
	if m.has(item) {
		return false
	}
	m.add(item)
	m.count++
	return true
}

// beginCollection starts from the root and the frames.
func (u *Universe) beginCollection(keep retention) {
	c := &collection{
		nodes:  newMarks(&u.nodes.table, u.nodes.most(&u.heap)),
		leaves: newMarks(&u.leaves.table, u.leaves.most(&u.heap)),
	}
	if keep == keepResults {
		c.worth = greatestWorth
	}
	c.mark(u.root.ref)
	for i := range u.frames {
		for _, r := range u.frames[i].squares() {
			c.mark(r)
		}
	}
	u.collection = c
}

// finishCollection completes the collection that is under way, if one is, and
// leaves the tables ready for use.
func (u *Universe) finishCollection() {
	if c := u.collection; c != nil {
		for i := 1; c.markNext(&u.store); i++ {
			if i%chunkSize == 0 {
				u.poll()
			}
		}
		u.nodes.keepOnly(c.nodes)
		u.leaves.keepOnly(c.leaves)
		u.collection, u.cache = nil, cache{}
	}
	u.refill(u.poll)
}

func (c *collection) mark(r ref) {
	if r&leafBit != 0 {
		c.leaves.mark(uint32(r &^ leafBit))
	} else if c.nodes.mark(uint32(r)) {
		c.pending = append(c.pending, r)
	}
}

// markNext deals with one node, or reports that the marking is complete.
func (c *collection) markNext(s *store) bool {
	if last := len(c.pending) - 1; last >= 0 {
		children := s.quarters(c.pending[last])
		c.pending = c.pending[:last]
		for _, child := range children {
			c.mark(child)
		}
		return true
	}
	if c.worth < baseLevel || c.nodes.count > c.nodes.budget || c.leaves.count > c.leaves.budget {
		return false
	}
	if n := s.node(c.next); n.worth == c.worth && s.holds(c.next) {
		c.mark(c.next)
		if n.result != unknown {
			c.mark(n.result)
		}
		if n.shortTag != 0 {
			c.mark(n.short)
		}
	}
	if c.next++; int(c.next) == s.nodes.len() {
		c.next, c.worth = 0, c.worth-1
	}
	return true
}

func (t *table) keepOnly(m marks) {
	t.used, t.count, t.next = m.bitmap, m.count, 0
	t.invalidate()
}
