package main

import (
	"fmt"
	"slices"

	"bbdlife/engine"
)

// searchPorts finds where, and at what age of a part, a glider that heads down
// and right leaves it or can enter it.
func searchPorts() []string {
	return slices.Concat(gunPorts(), eaterPorts(), reflectorPorts())
}

// locate returns the middle of p, if p is one glider in its first phase.
func locate(p engine.Pattern, flip engine.Orientation) (x, y int, ok bool) {
	corner := p.Bounds().Min
	x, y = corner.X.Int()+1, corner.Y.Int()+1
	return x, y, p.SameCells(glider(x, y, flip, 0))
}

// gunPorts follows the first glider back to the row below the gun.
func gunPorts() (lines []string) {
	gun := catalogued("Gosper glider gun")
	muzzle := gun.Bounds().Max.Y.Int()
	below := engine.Box(0, muzzle+1, 100, 100)
	for age := period; age < 2*period && lines == nil; age++ {
		if x, y, ok := locate(after(gun, age).Crop(below), 0); ok {
			back := y - muzzle
			lines = append(lines, fmt.Sprintf("gun port (%d, %d), age %d", x-back, muzzle, age-4*back))
		}
	}
	return lines
}

func eaterPorts() (lines []string) {
	const y = -3
	eater := catalogued("eater1").Turn(engine.Transpose)
	for x := -10; x < 5; x++ {
		if after(eater.Union(glider(x, y, 0, -period)), 2*period).SameCells(eater) {
			lines = append(lines, fmt.Sprintf("eater port (%d, %d)", x, y))
		}
	}
	return lines
}

// reflectorPorts sends a glider at the buckaroo on every lane and in every phase.
func reflectorPorts() (lines []string) {
	const y, lead, wait = 3, 2 * period, 2 * period
	buckaroo := catalogued("buckaroo").Minus(engine.Solid(engine.Box(0, 0, 3, 3)))
	for age := range period {
		start := after(buckaroo, age)
		for x := -10; x < 30; x++ {
			out := after(start.Union(glider(x, y, 0, -lead)), lead+wait).Xor(start)
			for late := 0; late < 4 && out.Population().Int() == 5; late++ {
				if outX, outY, ok := locate(after(out, late), engine.FlipY); ok {
					back := y - 3 - outY // to three rows above the port
					lines = append(lines, fmt.Sprintf("reflector port (%d, %d), age %d; out at (%+d, -3), delay %d",
						x, y, age, outX-back-x, wait+late-4*back))
				}
			}
		}
	}
	return lines
}
