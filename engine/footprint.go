package engine

import (
	"unsafe"

	"bbdlife/engine/internal/quad"
)

// Footprint estimates the bytes that p's cells take beyond those that it shares
// with other, of which it is usually an edited copy. The time is in proportion
// to the result.
func (p Pattern) Footprint(other Pattern) int64 {
	own := map[*quad.Node]struct{}{}
	var visit func(n, beside *quad.Node)
	visit = func(n, beside *quad.Node) {
		if _, seen := own[n]; seen || n == nil || n == beside {
			return
		}
		own[n] = struct{}{}
		for i, quarter := range n.Quarters() {
			visit(quarter, beside.Quarters()[i])
		}
	}
	level := max(p.root.Level(), other.root.Level())
	visit(quad.Expand(p.root, level), quad.Expand(other.root, level))
	return int64(len(own)) * int64(unsafe.Sizeof(quad.Node{}))
}
