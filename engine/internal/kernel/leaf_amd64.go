package kernel

//go:generate go -C gen run . -out ../leaf_amd64.s leaf

func (r *Rule) stepLeaves(centre, nw, ne, sw, se *Leaf, generations int) {
	switch {
	case r.Path == AVX512 && r.Life:
		leavesLifeAVX512(r, centre, nw, ne, sw, se, generations)
	case r.Path == AVX512:
		leavesAnyAVX512(r, centre, nw, ne, sw, se, generations)
	case r.Path == AVX2 && r.Life:
		leavesLifeAVX2(r, centre, nw, ne, sw, se, generations)
	case r.Path == AVX2:
		leavesAnyAVX2(r, centre, nw, ne, sw, se, generations)
	default:
		r.stepLeavesPortable(centre, nw, ne, sw, se, generations)
	}
}

//go:noescape
func leavesLifeAVX512(rule *Rule, centre, nw, ne, sw, se *Leaf, generations int)

//go:noescape
func leavesAnyAVX512(rule *Rule, centre, nw, ne, sw, se *Leaf, generations int)

//go:noescape
func leavesLifeAVX2(rule *Rule, centre, nw, ne, sw, se *Leaf, generations int)

//go:noescape
func leavesAnyAVX2(rule *Rule, centre, nw, ne, sw, se *Leaf, generations int)
