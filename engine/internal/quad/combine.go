package quad

// Op says which cells the combination of two trees keeps.
type Op int

// The ways to combine a with b.
const (
	Or     Op = iota // in either
	And              // in both
	AndNot           // in a alone
	Xor              // in just one
)

func (op Op) apply(a, b uint16) uint16 {
	switch op {
	case Or:
		return a | b
	case And:
		return a & b
	case AndNot:
		return a &^ b
	default:
		return a ^ b
	}
}

// Combine merges two roots. What it leaves unchanged stays shared with a, so
// that a history of small edits costs little memory.
func Combine(op Op, a, b *Node) *Node {
	done := map[[2]*Node]*Node{}
	var merge func(a, b *Node) *Node
	merge = func(a, b *Node) *Node {
		if a == nil || b == nil || a == b {
			switch {
			case op.apply(presence(a), presence(b)) == 0:
				return nil
			case a == nil:
				return b
			}
			return a
		}
		return intern(&done, [2]*Node{a, b}, func([2]*Node) *Node {
			if a.level == LeafLevel {
				var leaf Leaf
				for y := range leaf {
					leaf[y] = op.apply(a.leaf[y], b.leaf[y])
				}
				if leaf == a.leaf {
					return a
				}
				return NewLeaf(leaf)
			}
			var quarters [4]*Node
			for i := range quarters {
				quarters[i] = merge(a.quarters[i], b.quarters[i])
			}
			if quarters == a.quarters {
				return a
			}
			return Join(quarters)
		})
	}
	level := max(a.Level(), b.Level())
	return merge(Expand(a, level), Expand(b, level))
}

func presence(n *Node) uint16 {
	if n == nil {
		return 0
	}
	return 1
}
