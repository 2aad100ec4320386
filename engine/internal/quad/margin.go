package quad

import (
	"math/big"
	"math/bits"
)

// Side is an edge of a square.
type Side int

// The sides.
const (
	West Side = iota
	East
	North
	South
)

// Margin returns how many empty columns or rows lie between a side of a node
// that is not nil and its nearest live cell.
func Margin(n *Node, side Side) *big.Int {
	near := [...][2]int{West: {NW, SW}, East: {NE, SE}, North: {NW, NE}, South: {SW, SE}}
	margin := new(big.Int)
	front := []*Node{n}
	for level := n.level; level > LeafLevel; level-- {
		next := distinctQuarters(front, near[side])
		if len(next) == 0 {
			next = distinctQuarters(front, near[side^1])
			margin.SetBit(margin, level-1, 1)
		}
		front = next
	}
	var columns, rows uint16
	for _, node := range front {
		for y, row := range node.leaf {
			columns |= row
			rows |= min(row, 1) << y
		}
	}
	gap := [...]int{
		West: bits.TrailingZeros16(columns), East: bits.LeadingZeros16(columns),
		North: bits.TrailingZeros16(rows), South: bits.LeadingZeros16(rows),
	}
	return margin.Add(margin, big.NewInt(int64(gap[side])))
}

func distinctQuarters(nodes []*Node, which [2]int) []*Node {
	var found []*Node
	seen := map[*Node]bool{nil: true}
	for _, n := range nodes {
		for _, i := range which {
			if q := n.quarters[i]; !seen[q] {
				seen[q] = true
				found = append(found, q)
			}
		}
	}
	return found
}
