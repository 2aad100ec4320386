//go:build !amd64

package kernel

func (r *Rule) stepLeaves(centre, nw, ne, sw, se *Leaf, generations int) {
	r.stepLeavesPortable(centre, nw, ne, sw, se, generations)
}
